"""Guesses typed in a channel: hearing them, reading those that were missed, and answering them."""
