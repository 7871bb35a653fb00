"""Matches: opening and joining them, planning them, and taking them from stage to stage."""
