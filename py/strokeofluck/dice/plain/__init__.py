"""Declares plain dice: arithmetic on terms such as `4d6kh3`."""
