"""What a group has: characters, favourites, settings and the log. It knows no storage."""
