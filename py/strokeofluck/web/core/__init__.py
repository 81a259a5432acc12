"""Holds the page's state and the markup that every feature builds on."""
