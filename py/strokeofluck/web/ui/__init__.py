"""Draws controls that know nothing of any game."""
