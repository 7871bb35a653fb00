"""The `pangram` command: builds the objects and runs them."""
