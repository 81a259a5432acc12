"""Sends and opens share links."""
