from itertools import combinations

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from linear_support import REGRESSIONS, R, close, noisy_line, noisy_lines, repeatable

from econlab import reference


def test_the_mean_and_the_weighted_estimator_have_their_known_variances():
    for name, epsilon in [("mean", 0), ("weighted", 0.8)]:
        weights = reference.tilted_weights(100, epsilon)
        assert reference.linear_estimator_variance(weights, 1) == close(R["blue_variances"][name])


def test_each_observation_may_have_its_own_sigma():
    assert reference.linear_estimator_variance([0.5, -2], [2, 3]) == 1 + 36


@repeatable
@given(noisy_lines)
def test_no_unbiased_weights_beat_the_mean(data):
    x, _ = data
    assert reference.linear_estimator_variance(x / x.sum(), 2) > 4 / len(x)


def test_wls_matches_r():
    x, y = REGRESSIONS["seed905_fan"]
    assert reference.fit_wls(x, y, 1 / x**2) == close(R["seed905_fan"]["wls"])


@repeatable
@given(noisy_lines)
def test_wls_matches_statsmodels_also_near_a_million(data):
    x, y = data
    weights = 1 / (1 + x) ** 2
    intercept, slope = sm.WLS(y, sm.add_constant(x), weights=weights).fit().params
    assert reference.fit_wls(x, y, weights) == close((intercept, slope))
    assert reference.fit_wls(x + 1e6, y, weights) == close((intercept - 1e6 * slope, slope))


@pytest.mark.parametrize("weights", [[1, 0, 1], [1, 0, 1e-60], [1e300, 0, 1e300]])
def test_wls_joins_the_only_two_points_that_have_weight(weights):
    assert reference.fit_wls([0.1, 0.7, 2.1], [1.3, 50, 7.3], weights) == close((1, 3))


def test_lad_matches_r_also_near_a_million():
    x, y = REGRESSIONS["caschools"]
    intercept, slope = R["caschools_lad"]
    assert reference.fit_lad(x, y) == close((intercept, slope))
    assert reference.fit_lad(x + 1e6, y) == close((intercept - 1e6 * slope, slope))


@repeatable
@given(noisy_lines)
def test_lad_is_as_good_as_the_best_line_through_two_points(data):
    x, y = (values[:15] for values in data)
    losses = [
        np.abs(y - y[i] - (y[j] - y[i]) / (x[j] - x[i]) * (x - x[i])).sum()
        for i, j in combinations(range(len(x)), 2)
    ]
    intercept, slope = reference.fit_lad(x, y)
    assert np.abs(y - intercept - slope * x).sum() == close(min(losses))


def test_lad_ignores_how_far_away_an_outlier_is():
    x, y = noisy_line(seed=3, n=25)
    outlier = np.arange(25) == 4
    assert reference.fit_lad(x, y + 1e9 * outlier) == close(reference.fit_lad(x, y + 1e2 * outlier))


def test_lad_fits_a_flat_line():
    assert reference.fit_lad([1, 2, 3], [4, 4, 4]) == pytest.approx((4, 0))


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (reference.fit_wls, ([1, 2, 3], [1, 2, 4], [1, -1, 1]), "must not be negative"),
        (reference.fit_wls, ([1, 2, 3], [1, 2, 4], [1, 1]), "lengths differ"),
        (reference.fit_wls, ([1, 2, 3], [1, 2, 4], [1, np.inf, 1]), "not finite"),
        (reference.fit_wls, ([1, 2, 3], [1, 2, 4], [0, 0, 0]), "two or more"),
        (reference.fit_wls, ([1, 1, 3], [1, 2, 4], [1, 1, 0]), "two or more"),
        (reference.fit_lad, ([1, 1, 1], [1, 2, 4]), "regressor is constant"),
        (reference.linear_estimator_variance, ([1, 2], [1]), "lengths differ"),
        (reference.linear_estimator_variance, ([1, 2], -1), "must not be negative"),
        (reference.tilted_weights, (7, 0.8), "must be even"),
    ],
)
def test_bad_input_is_refused(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
