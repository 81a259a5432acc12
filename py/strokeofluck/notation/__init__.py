"""The reader of roll lines, and plain dice. docs/lines.md has the grammar."""
