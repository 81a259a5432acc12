"""Shows the exact odds of a roll."""
