"""The course's estimators, tests and simulations. Each question has a function of its name."""

# ruff: noqa: F403
from .applications import *
from .bandwidth import *
from .efficiency import *
from .figure19 import *
from .inference import *
from .local import *
from .ols import *
from .samples import *
from .simulations import *
