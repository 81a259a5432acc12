"""Runs the `strokeofluck` command."""
