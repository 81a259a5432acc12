"""Exports and imports backups."""
