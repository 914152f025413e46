"""From a function and its frozen cases to a verdict: call, compare, explain."""
