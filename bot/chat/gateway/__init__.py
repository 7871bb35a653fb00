"""Getting onto Discord and staying there, within its limits."""
