"""A seeded simulation of one server's fortnight in each mode, on the real bot and the loopback server."""
