"""Lists, shows and takes in a campaign's random tables."""
