"""The live classroom's server. docs/childrens-data.md says what it stores, and whom it lets in."""
