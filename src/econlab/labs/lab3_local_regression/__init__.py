"""Lab 3: binned, rolling and kernel estimates of a regression curve."""
