"""Lists, edits and rolls favourites."""
