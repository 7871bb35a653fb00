"""The rules of play. Pure: time is an argument."""
