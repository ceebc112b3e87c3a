"""What the games with falling numbers share: planning drops, and simulated players."""
