"""Lab 1: tests and confidence intervals, for a mean and for a regression's coefficients."""
