"""Slash commands, and the buttons and forms that they lead to."""
