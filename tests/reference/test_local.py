"""Lab 3's estimators and tables against R, statsmodels and their defining properties."""

import json
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats
from statsmodels.nonparametric.kernel_regression import KernelReg

from econlab import reference

EXPECTED = Path(__file__).parents[1] / "expected"
R = json.loads((EXPECTED / "expected.json").read_text())["seed180"]
CURVES = pd.read_csv(EXPECTED / "fig19_1b.csv")
X, Y = np.loadtxt(EXPECTED / "fig19_1b_sample.csv", delimiter=",", skiprows=1).T
GRID, EDGES = CURVES["grid"].to_numpy(), [0, 2, 4, 6, 8, 10]
TUNING = {
    "binned_mean": EDGES,
    "binned_linear": EDGES,
    "rolling_mean": 1.0,
    "rolling_linear": 1.0,
    "nadaraya_watson": 1 / np.sqrt(3),
    "local_linear": 1 / np.sqrt(3),
}
each_estimator = pytest.mark.parametrize("name", TUNING)


def fit(name, x=X, y=Y, grid=GRID):
    return getattr(reference, name)(x, y, grid, TUNING[name])


def test_the_sample_is_rs():
    x, y = reference.seed180_sample()
    assert_allclose([x, y], [X, Y], rtol=1e-9)
    for values, summary in (x, R["summary_x"]), (y, R["summary_y"]):
        quartiles = np.quantile(values, [0, 0.25, 0.5, 0.75, 1])
        assert_allclose(np.insert(quartiles, 3, values.mean()), summary, rtol=1e-9)


def test_true_curve_has_its_limit_at_two():
    assert_allclose(reference.true_curve([2, 0, 4, 6]), [1, 2 / np.pi, 2 / np.pi, 0], atol=1e-15)


def test_kernels():
    u = np.array([-1, -0.999, 0, 1, 2.5])
    assert_allclose(reference.kernel_values(u), [[0, 0.5, 0.5, 0, 0], stats.norm.pdf(u)])


@each_estimator
def test_curves_match_r(name):
    assert_allclose(fit(name), CURVES[name], rtol=1e-9)


def test_bin_coefficients_match_r():
    expected = [R["bin_intercepts"], R["bin_slopes"], R["bin_centre_fits"]]
    assert_allclose(reference.bin_coefficients(X, Y, EDGES), expected, rtol=1e-9)


@pytest.mark.parametrize(("name", "kind"), [("nadaraya_watson", "lc"), ("local_linear", "ll")])
def test_gaussian_fits_match_statsmodels(name, kind):
    expected, _ = KernelReg(Y, X, "c", kind, bw=[TUNING[name]], rng=0).fit(GRID[::10])
    assert_allclose(fit(name, grid=GRID[::10]), expected, rtol=1e-9)


def test_density_matches_scipy():
    expected = stats.gaussian_kde(Y, bw_method=0.2 / Y.std(ddof=1))(GRID - 5)
    assert_allclose(reference.kernel_density(Y, GRID - 5, 0.2), expected, rtol=1e-9)


def test_density_of_one_value_is_the_kernel():
    assert_allclose(reference.kernel_density([3], GRID, 0.5), stats.norm.pdf(GRID, 3, 0.5))


def test_result_table():
    table = reference.result_table(X, Y, GRID, EDGES, 1)
    assert_allclose(table[list(TUNING)], CURVES[list(TUNING)], rtol=1e-9)
    assert_allclose(table["centre_fit"], np.repeat(R["bin_centre_fits"], [200] * 4 + [201]))


def test_membership_table_uses_each_estimators_own_points():
    table = reference.membership_table(X, Y, GRID, EDGES, 1)
    assert len(table) == 100_100
    assert_array_equal(table["window_count"][::100], CURVES["window_count"])
    for flag, count, mean in [
        ("in_bin", "bin_count", "binned_mean"),
        ("in_window", "window_count", "rolling_mean"),
    ]:
        members = table[table[flag]].groupby("grid")
        assert_allclose(members["y"].mean(), CURVES[mean], rtol=1e-9)
        assert_array_equal(members.size(), members[count].first())


def test_bins_are_closed_on_the_left_and_the_last_on_both_sides():
    bins = reference.bin_index([-0.1, 0, 1, 2.9, 3, 3.1], [0, 1, 3])
    assert_array_equal(bins, [np.nan, 0, 1, 1, 1, np.nan])


def test_windows_are_open():
    assert_array_equal(reference.window_membership([0, 1, 2], [1], 1), [[False, True, False]])
    assert_array_equal(reference.rolling_mean([0, 1, 2], [9, 1, 5], [1], 1), [1])


def test_undetermined_fits_are_nan():
    x, y, grid = [0.1, 0.1, 0.1, 2.2, 2.6, 9], [1, 2, 6, 1, 2, 50], [-5, 0.5, 1.4, 2.4, 3.5]
    edges, nan = [0, 1, 2, 3], np.nan
    assert_allclose(reference.binned_mean(x, y, grid, edges), [nan, 3, nan, 1.5, nan])
    assert_allclose(reference.binned_linear(x, y, grid, edges), [nan, nan, nan, 1.5, nan])
    assert_allclose(reference.rolling_mean(x, y, grid, 0.5), [nan, 3, nan, 1.5, nan])
    assert_allclose(reference.rolling_linear(x, y, grid, 0.5), [nan, nan, nan, 1.5, nan])


def test_binned_lines_are_accurate_near_a_million():
    x, grid = np.round(X * 1024) / 1024, np.arange(41) / 4  # so that the shift is exact
    shifted = reference.binned_linear(x + 1e6, Y, grid + 1e6, np.add(EDGES, 1e6))
    assert_allclose(shifted, fit("binned_linear", x, Y, grid), rtol=1e-12)


@each_estimator
def test_lists_and_series_are_accepted(name):
    series = pd.Series(Y, index=np.arange(100)[::-1])
    assert_array_equal(fit(name, X.tolist(), series, tuple(GRID)), fit(name))


@each_estimator
@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"y": Y[1:]}, "lengths differ"),
        ({"y": np.append(Y[1:], np.nan)}, "not finite"),
        ({"grid": [np.inf]}, "not finite"),
        ({"x": np.ones(100)}, "constant"),
        ({"x": X[:, None]}, "one-dimensional"),
    ],
)
def test_bad_data_is_refused(name, changes, message):
    with pytest.raises(ValueError, match=message):
        fit(name, **changes)


@pytest.mark.parametrize("h", [0, -1, np.nan, np.inf])
def test_bad_bandwidths_are_refused(h):
    for name in "rolling_mean", "rolling_linear", "nadaraya_watson", "local_linear":
        with pytest.raises(ValueError, match="h must be positive"):
            getattr(reference, name)(X, Y, GRID, h)
    for function in reference.kernel_density, reference.window_membership:
        with pytest.raises(ValueError, match="h must be positive"):
            function(X, GRID, h)


@pytest.mark.parametrize("edges", [[1], [0, 2, 2], [3, 1]])
def test_bad_edges_are_refused(edges):
    with pytest.raises(ValueError, match="edges"):
        reference.binned_linear(X, Y, GRID, edges)


@each_estimator
@settings(derandomize=True, deadline=None, max_examples=15)
@given(a=st.floats(-100, 100), b=st.floats(-100, 100), order=st.permutations(range(100)))
def test_fits_are_linear_in_y_and_ignore_order(name, a, b, order):
    expected = a + b * CURVES[name]
    assert_allclose(fit(name, X[order], a + b * Y[order]), expected, atol=1e-10)


@pytest.mark.parametrize("name", ["binned_linear", "rolling_linear", "local_linear"])
def test_local_lines_reproduce_a_line(name):
    assert_allclose(fit(name, y=3 - 2 * X), 3 - 2 * GRID, atol=1e-12)


@pytest.mark.parametrize("name", ["rolling_linear", "local_linear", "local_linear_se"])
def test_memory_does_not_grow_with_sample_times_grid(name):
    x = np.random.default_rng(0).uniform(0, 10, 20_000)
    tracemalloc.start()
    getattr(reference, name)(x, np.sin(x), GRID, 0.5)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 500 * len(x)  # 500 MB at a million points; one full matrix is 16 times this
