"""Offers damage after a hit, and takes it off a counter."""
