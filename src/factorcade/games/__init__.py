"""What each game is, apart from any screen: its rules, and the spec that describes it."""
