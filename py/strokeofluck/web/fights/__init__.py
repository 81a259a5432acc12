"""Runs a fight: its order, its turns and its end."""
