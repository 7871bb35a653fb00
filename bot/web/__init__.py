"""What the bot serves over HTTP: the web board, and its health."""
