"""Use cases: one transaction each, with plain values in and out."""
