"""Reads and writes characters as people type them: `Pip: Attack 4d4, Health 9/9, Luck`."""
