"""Holds the pieces that several features show."""
