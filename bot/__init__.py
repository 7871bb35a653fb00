"""A daily Spelling Bee and word wheel for Discord."""
