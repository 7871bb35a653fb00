"""What the web board and the solvers' page share: their headers, file server, styles and helpers."""
