"""Lists a kind of saved thing, and offers what can be done with each."""
