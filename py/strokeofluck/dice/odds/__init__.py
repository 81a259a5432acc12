"""Works out exact odds of plain dice. docs/odds.md explains the methods."""
