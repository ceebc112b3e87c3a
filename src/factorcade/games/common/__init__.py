"""What a game is to the app, and the parts that game screens share."""
