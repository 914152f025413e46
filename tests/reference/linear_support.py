"""R's answers, and the regressions behind them, for the tests of labs 1 and 2."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st

from econlab import reference
from econlab_kit.datasets import load_data

R = json.loads((Path(__file__).parents[1] / "expected" / "expected.json").read_text("utf-8"))
SCHOOLS, WORKERS, CPS1985 = map(load_data, ["CASchools", "CPSSWEducation", "CPS1985"])
REGRESSIONS = {
    "caschools": (SCHOOLS.STR, SCHOOLS.score),
    "caschools_dummy": (SCHOOLS.STR < 20, SCHOOLS.score),
    "cps_education": (WORKERS.education, WORKERS.earnings),
    "cps_gender_gap": (WORKERS.gender == "male", WORKERS.earnings),
    "cps1985_wage": (CPS1985.education, CPS1985.wage),
    "cps1985_log_wage": (CPS1985.education, np.log(CPS1985.wage)),
    "seed123_groups": reference.grouped_sample(),
    "seed905_fan": reference.fan_sample(),
}

repeatable = settings(derandomize=True, deadline=None, max_examples=25, database=None)


def close(expected):
    return pytest.approx(expected, rel=1e-9, abs=0)


def noisy_line(seed, n):
    """Heteroskedastic data. x is in 64ths, so that adding 1e6 to it loses nothing."""
    random = np.random.default_rng(seed)
    x = random.choice(640, n, replace=False) / 64
    return x, 3 - 2 * x + (1 + x) * random.normal(size=n)


noisy_lines = st.builds(noisy_line, st.integers(0, 10_000), st.integers(4, 60))
