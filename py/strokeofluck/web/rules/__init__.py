"""Shows the rules, credits and licences."""
