"""The course's estimators, tests and simulations. Each question has a function of its name."""

# ruff: noqa: F403
