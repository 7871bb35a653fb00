"""Opening, closing and pruning rounds."""
