"""Leaderboards, honors and champions."""
