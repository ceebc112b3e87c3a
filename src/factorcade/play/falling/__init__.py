"""Drawing and steering that the games with falling numbers share."""
