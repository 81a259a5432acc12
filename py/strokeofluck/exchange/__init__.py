"""Holds what leaves the device or arrives on it: backups, links and spreadsheets."""
