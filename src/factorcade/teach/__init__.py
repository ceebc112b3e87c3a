"""What a teacher needs: class lists, lessons with their own numbers, and reports."""
