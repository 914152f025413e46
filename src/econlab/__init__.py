"""Auto-graded econometrics labs. This package is for staff: it holds every answer."""
