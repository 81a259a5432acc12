"""Reads roll lines and plain dice. docs/lines.md has the grammar."""
