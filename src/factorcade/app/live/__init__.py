"""The live classroom in a browser: on a pupil's tablet, for the teacher, and on the projector."""
