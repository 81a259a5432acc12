"""Holds the wording that all games share, for the page and the command line alike."""
