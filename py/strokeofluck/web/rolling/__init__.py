"""Takes a roll from a tap to a logged result."""
