"""Boards and charts as PNG bytes. Drawing blocks, so call these from a thread."""
