"""Who may open the web board, and what it loads for them."""
