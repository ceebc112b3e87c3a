"""The live classroom's server. docs/classroom.md says what it stores, and whom it lets in."""
