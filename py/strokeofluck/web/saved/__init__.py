"""Saves, deletes, copies and restores any kind of saved thing."""
