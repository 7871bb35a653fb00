"""A server's settings and words, and what is stored about its players."""
