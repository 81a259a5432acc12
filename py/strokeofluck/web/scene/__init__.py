"""Says who acts against whom, for every game whose screen has characters."""
