"""Switches between campaigns and manages them."""
