"""Lab 3's question again, so that this lab stands alone."""

from dataclasses import replace

from ..lab3_local_regression import true_curve

QUESTION = replace(true_curve.QUESTION, points=3)
