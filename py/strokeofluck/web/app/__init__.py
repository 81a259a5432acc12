"""Starts the page, takes its events and draws it."""
