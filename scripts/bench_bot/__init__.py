"""Measures real bot processes against the loopback Discord. Linux only."""
