"""Lists characters, and takes new ones by editor or as text."""
