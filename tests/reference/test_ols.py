from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from linear_support import REGRESSIONS, R, close, noisy_line, noisy_lines, repeatable

from econlab import reference

FUNCTIONS = [
    reference.fit_ols,
    reference.ols_residuals,
    reference.fit_statistics,
    reference.coefficient_covariance,
    reference.homoskedastic_se,
    reference.robust_se,
]


@pytest.mark.parametrize("name", REGRESSIONS)
def test_regressions_match_r(name):
    data, r = REGRESSIONS[name], R[name]
    assert reference.fit_ols(*data) == close(r["coef"])
    assert reference.homoskedastic_se(*data) == close(r["se_homoskedastic"])
    assert reference.robust_se(*data) == close(r["se_hc1"])
    assert reference.coefficient_covariance(*data)[0, 1] == close(r["cov_homoskedastic"])
    assert reference.fit_statistics(*data) == close([r["r2"], r["adj_r2"], r["ser"], r["f"]])


def test_the_california_regression_matches_its_printed_summary():
    data = REGRESSIONS["caschools"]
    assert np.round(reference.fit_ols(*data), 6).tolist() == [698.932949, -2.279808]
    assert np.round(reference.homoskedastic_se(*data), 4).tolist() == [9.4675, 0.4798]
    statistics = [f"{value:.4g}" for value in reference.fit_statistics(*data)]
    assert statistics == ["0.05124", "0.04897", "18.58", "22.58"]
    printed = np.array([[89.633388, -4.5218653], [-4.521865, 0.2302326]])
    assert reference.coefficient_covariance(*data) == pytest.approx(printed, abs=5e-7)
    quartiles = np.percentile(reference.ols_residuals(*data), [0, 25, 50, 75, 100])
    assert quartiles.round(3).tolist() == [-47.727, -14.251, 0.483, 12.822, 48.540]


def test_dummy_regression_gives_rs_group_means():
    r = R["caschools_dummy"]
    base, gap = reference.dummy_regression(*REGRESSIONS["caschools_dummy"])
    assert (base, base + gap) == close((r["mean_d0"], r["mean_d1"]))


@repeatable
@given(noisy_lines)
def test_regressions_match_statsmodels(data):
    x, y = data
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    assert reference.fit_ols(x, y) == close(fit.params)
    assert reference.robust_se(x, y) == close(fit.HC1_se)
    assert reference.coefficient_covariance(x, y) == close(fit.cov_params())
    assert reference.fit_statistics(x, y) == close(
        [fit.rsquared, fit.rsquared_adj, fit.scale**0.5, fit.fvalue]
    )


def test_a_long_sample_matches_statsmodels():
    x, y = np.random.default_rng(0).lognormal(size=(2, 20_000))
    assert reference.robust_se(x, y) == close(sm.OLS(y, sm.add_constant(x)).fit().HC1_se)


def test_results_near_a_million_match_exact_arithmetic():
    x, y = noisy_line(seed=1, n=30)
    x = x + 1e6 + 0.1
    design = np.array([[Fraction(1), Fraction(value)] for value in x])
    outcome = np.array([Fraction(value) for value in y])
    (a, b), (_, d) = design.T @ design
    inverse = np.array([[d, -b], [-b, a]]) / (a * d - b * b)
    weights = inverse @ design.T
    squares = (outcome - design @ (weights @ outcome)) ** 2
    assert reference.fit_ols(x, y) == close((weights @ outcome).astype(float))
    covariance = inverse * squares.sum() / 28
    assert reference.coefficient_covariance(x, y) == close(covariance.astype(float))
    hc1 = weights**2 @ squares * 30 / 28
    assert reference.robust_se(x, y) == close(np.sqrt(hc1.astype(float)))


@repeatable
@given(noisy_lines)
def test_standard_errors_scale_with_y_and_ignore_an_added_line(data):
    x, y = data
    for errors in (reference.homoskedastic_se, reference.robust_se):
        assert errors(x, 7 + 5 * x - 3 * y) == close(3 * np.array(errors(x, y)))


def test_a_perfect_fit_has_an_infinite_f():
    assert reference.fit_statistics([0, 1, 2], [1, 3, 5]) == (1, 1, 0, np.inf)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_lists_and_series_are_read_by_position_and_arrays_are_left_alone(function):
    x, y = noisy_line(seed=2, n=9)
    expected = function(x, y)
    assert np.array_equal((x, y), noisy_line(seed=2, n=9))
    assert function(list(x), tuple(y)) == close(expected)
    assert function(pd.Series(x), pd.Series(y, index=range(9, 0, -1))) == close(expected)


@pytest.mark.parametrize("function", [*FUNCTIONS, reference.dummy_regression])
@pytest.mark.parametrize(
    ("x", "y", "complaint"),
    [
        ([0, 1, 0], [1, 2], "lengths differ"),
        ([0, 1, np.inf], [1, 2, 4], "x holds a value that is not finite"),
        ([0, 1, 0], [1, np.nan, 4], "y holds a value that is not finite"),
        ([0.1, 0.1, 0.1], [1, 2, 4], "regressor is constant"),
        ([[0], [1], [0]], [1, 2, 4], "one-dimensional"),
        ([], [], "at least"),
    ],
)
def test_bad_data_are_refused(function, x, y, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(x, y)


@pytest.mark.parametrize(
    ("function", "x", "y", "complaint"),
    [
        (reference.robust_se, [0, 1], [1, 2], "at least 3"),
        (reference.homoskedastic_se, [0, 1], [1, 2], "at least 3"),
        (reference.fit_statistics, [0, 1, 2], [0.1, 0.1, 0.1], "y is constant"),
        (reference.dummy_regression, [1, 2, 1], [1, 2, 4], "only 0 and 1"),
    ],
)
def test_undefined_results_are_refused(function, x, y, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(x, y)
