"""Seeded simulations of a server's weeks of play, on the real bot and the loopback server."""
