"""Reads times, dates and time zones as people type them."""
