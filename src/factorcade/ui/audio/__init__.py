"""Sound effects, synthesised in Python so that every host plays the same samples."""
