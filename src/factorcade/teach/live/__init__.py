"""The live classroom, as far as its server and its screens share it: messages, codes and rules."""
