"""Holds faces, outcomes and distributions, and knows no game."""
