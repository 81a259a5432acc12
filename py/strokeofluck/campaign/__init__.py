"""Holds what a group has: campaigns, characters, favourites and the log. It knows no storage."""
