"""The menu, navigation and the one frame loop."""
