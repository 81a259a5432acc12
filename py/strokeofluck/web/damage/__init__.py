"""Follows a hit to its damage, and takes wounds, healing and spending to counters."""
