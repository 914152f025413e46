"""Lab 4: bias, bandwidth choice and confidence bands for local linear regression."""
