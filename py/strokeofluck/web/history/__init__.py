"""Shows the rolls that have been made."""
