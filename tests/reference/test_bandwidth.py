"""Lab 4's bandwidths, standard errors and bands against R, Hansen and statsmodels."""

import json
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from econlab import reference
from econlab_kit.datasets import load_data

EXPECTED = Path(__file__).parents[1] / "expected" / "expected.json"
R = json.loads(EXPECTED.read_text())["seed180_bandwidth"]
X, Y = reference.seed180_sample()
GRID = np.arange(11.0)


def kernel_reg(y, x, kind, h):
    return sm.nonparametric.KernelReg(y, x, "c", kind, bw=[h], rng=0)


def test_hansens_bandwidths():
    rot = reference.rot_bandwidth(X, Y, 0, 10)
    candidates = np.linspace(rot / 3, 3 * rot, 201)
    found = [
        rot,
        reference.cv_bandwidth(X, Y, candidates),
        reference.nw_cv_bandwidth(X, Y, candidates),
    ]
    assert_allclose(found, [R["rot"], R["cv_local_linear"], R["cv_nadaraya_watson"]], rtol=1e-9)
    assert np.round(found, 3).tolist() == [0.551, 0.764, 0.830]


def test_rule_of_thumb_counts_curvature_only_in_the_range():
    p = R["pilot"]
    curvature = np.mean((p[2] + 3 * p[3] * X + 6 * p[4] * X**2) ** 2 * (np.abs(X - 4) <= 3))
    expected = 0.58 * (R["pilot_variance"] * 6 / (100 * curvature)) ** 0.2
    assert_allclose(reference.rot_bandwidth(X, Y, 1, 7), expected, rtol=1e-9)


def test_rule_of_thumb_is_accurate_near_a_million():
    assert_allclose(reference.rot_bandwidth(X + 1e6, Y, 1e6, 1e6 + 10), R["rot"], rtol=1e-9)


def test_errors_and_standard_errors_match_r():
    errors = reference.loo_errors(X, Y, R["rot"])
    assert_allclose(errors[:3], R["first_loo_errors_at_rot"], rtol=1e-9)
    se = reference.local_linear_se(X, Y, GRID, R["rot"])
    assert_allclose(se, R["se_at_rot_on_0_to_10"], rtol=1e-9)


@pytest.mark.parametrize("x", [X, np.round(X)], ids=["distinct", "tied"])
def test_criterion_matches_statsmodels(x):
    model = kernel_reg(Y, x, "ll", 0.8)
    expected = [model.cv_loo(np.array([0.8]), model.est[kind]) for kind in ("lc", "ll")]
    assert_allclose(reference.cv_criterion(x, Y, 0.8), np.ravel(expected), rtol=1e-9)


def test_bias_is_the_fit_to_the_curve_less_the_curve():
    fits = [kernel_reg(np.sin(X), X, kind, 0.7).fit(GRID)[0] for kind in ("lc", "ll")]
    bias = reference.smoothing_bias(X, np.sin(X), GRID, np.sin(GRID), 0.7)
    assert_allclose(bias, fits - np.sin(GRID), rtol=1e-9)


def test_band():
    band = reference.confidence_band([1, 2], [0, 2], 0.95)
    assert_allclose(band, [[1, 2 - 2 * 1.959963984540], [1, 2 + 2 * 1.959963984540]])


def test_wage_profiles_match_statsmodels():
    workers, grid = load_data("CPS1985"), np.arange(0.0, 50, 5)
    x, y = workers["experience"].to_numpy(float), np.log(workers["wage"].to_numpy())
    quadratic = sm.OLS(y, np.vander(x, 3)).fit().predict(np.vander(grid, 3))
    expected = kernel_reg(y, x, "ll", 4.0).fit(grid)[0], quadratic
    assert_allclose(reference.wage_profiles(workers, grid, 4), expected, rtol=1e-9)


@settings(derandomize=True, deadline=None, max_examples=20)
@given(unit=st.floats(0.01, 100), scale=st.floats(0.01, 100), slope=st.floats(-5, 5))
def test_units_and_added_lines(unit, scale, slope):
    x, y = unit * X, scale * (Y + slope * X)
    h = reference.rot_bandwidth(x, y, 0, 10 * unit)
    assert_allclose(h, unit * R["rot"], rtol=1e-9)
    se = reference.local_linear_se(x, y, unit * GRID, h)
    assert_allclose(se / scale, R["se_at_rot_on_0_to_10"], rtol=1e-9)


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("rot_bandwidth", (X[:5], Y[:5], 0, 10), "at least 6"),
        ("rot_bandwidth", (X // 3, Y, 0, 10), "5 distinct"),
        ("rot_bandwidth", (X, Y, 10, 0), "less than upper"),
        ("rot_bandwidth", (X, Y, 20, 30), "no value of x"),
        ("rot_bandwidth", (X, 1 + 2 * X, 0, 10), "no curvature"),
        ("rot_bandwidth", (X, np.ones(100), 0, 10), "no curvature"),
        ("loo_errors", (X, Y, 0), "positive"),
        ("loo_errors", (X, Y[1:], 1), "lengths differ"),
        ("cv_criterion", (np.ones(100), Y, 1), "constant"),
        ("cv_bandwidth", (X, Y, [1, -1]), "positive"),
        ("cv_bandwidth", (X, Y, []), "at least 1"),
        ("cv_bandwidth", ([0, 0, 1], [1, 2, 3], [1]), "too few distinct"),
        ("local_linear_se", (X, Y, [np.nan], 1), "not finite"),
        ("smoothing_bias", (X, Y, GRID, GRID[1:], 1), "lengths differ"),
        ("confidence_band", ([1], [-1], 0.9), "negative"),
        ("confidence_band", ([1], [1], 95), "level"),
        ("wage_profiles", ({"wage": Y}, GRID, 1), "experience"),
        ("wage_profiles", ({"wage": Y, "experience": X}, GRID, 1), "positive"),
    ],
)
def test_refusals(name, arguments, message):
    with pytest.raises(ValueError, match=message):
        getattr(reference, name)(*arguments)
