"""Draws the play screens and the result card."""
