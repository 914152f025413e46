"""Lab 3's question again, so that this lab stands alone."""

from dataclasses import replace

from ..lab3_local_regression import local_linear

QUESTION = replace(local_linear.QUESTION, points=8)
