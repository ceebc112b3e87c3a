"""The games. Each folder is one game; `common` holds the parts that they share."""
