"""One file for each screen, and for the parts of the play screens that all games share."""
