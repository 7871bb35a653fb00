"""Slash commands and what their buttons and forms do: one cog for each feature."""
