"""What predicts a honeycomb's score: regressions, plots and a report."""
