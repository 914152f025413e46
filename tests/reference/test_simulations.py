import numpy as np
import pytest
import statsmodels.api as sm
from linear_support import R, close

from econlab import reference


def test_the_seed_4_sample_and_its_interval_match_r():
    y, r = reference.normal_sample(), R["seed4_sample"]
    assert y[:3] == close(r["first"])
    assert reference.known_sigma_interval(y, 5, 1.96) == close(r["ci95"])


def test_the_seed_1_intervals_miss_where_rs_do():
    samples, r = reference.coverage_samples(), R["seed1_coverage"]
    assert reference.coverage(samples, 5, 5, 1.96) == close(r["share"])
    misses = np.flatnonzero(~reference.covers(samples[:100], 5, 5, 1.96)) + 1
    assert misses.tolist() == r["misses_in_first_100_one_based"]


def test_the_heteroskedastic_samples_match_r():
    _, y = reference.grouped_sample()
    assert y[:3] == close(R["seed123_groups"]["first_y"])
    assert y.reshape(4, 25).std(axis=1, ddof=1) == close(R["seed123_groups"]["group_sd"])
    assert reference.fan_sample()[1][:3] == close(R["seed905_fan"]["first_y"])


def test_drawing_in_blocks_keeps_the_stream_in_order():
    unblocked = (reference.coverage_samples(2500) - 5) / 5
    np.testing.assert_allclose(reference.standard_normal_samples(2500), unblocked, atol=1e-14)


def test_the_weighted_estimator_leans_on_the_first_half():
    means, weighted = reference.mean_and_weighted([[4, 4, 0, 0], [0, 0, 0, 8]], 0.5)
    assert (means.tolist(), weighted.tolist()) == ([2, 2], [3, 1])


def test_both_estimators_are_unbiased_and_the_mean_varies_less():
    estimates = reference.mean_and_weighted(reference.standard_normal_samples(), 0.8)
    assert np.mean(estimates, axis=1) == pytest.approx([0, 0], abs=0.0015)
    variances = [R["blue_variances"]["mean"], R["blue_variances"]["weighted"]]
    assert np.var(estimates, axis=1) == pytest.approx(variances, rel=0.015)


def test_rejection_rates_match_statsmodels():
    x, samples = reference.fan_samples(100)
    fits = [sm.OLS(y, sm.add_constant(x)).fit() for y in samples]
    t = np.array([(fit.params[1] - 1) / [fit.bse[1], fit.HC1_se[1]] for fit in fits])
    assert reference.rejection_rates(x, samples, 1, 1.2) == close((abs(t) > 1.2).mean(axis=0))


def test_only_the_robust_test_keeps_its_size_on_the_fan():
    homoskedastic, robust = reference.rejection_rates(*reference.fan_samples(), 1, 1.96)
    assert homoskedastic > 0.07
    assert robust == pytest.approx(0.05, abs=0.01)


def test_lad_beats_ols_under_heavy_tails():
    x, samples = reference.heavy_tailed_samples(40)
    slopes = [(reference.fit_ols(x, y)[1], reference.fit_lad(x, y)[1]) for y in samples]
    ols_error, lad_error = np.mean((np.array(slopes) - 2) ** 2, axis=0)
    assert lad_error < ols_error / 2


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (reference.coverage, ([1, 2, 3], 5, 5, 1.96), "two-dimensional"),
        (reference.coverage, ([[1, np.nan]], 5, 5, 1.96), "not finite"),
        (reference.coverage, ([[]], 5, 5, 1.96), "at least 1"),
        (reference.mean_and_weighted, ([[1, 2, 3]], 0.8), "must be even"),
        (reference.rejection_rates, ([1, 2, 3], [[1, 2, 4, 3]], 1, 1.96), "lengths differ"),
        (reference.rejection_rates, ([1, 2, 3], [[1, 2, 4]], 1, -1), "critical must be positive"),
    ],
)
def test_bad_input_is_refused(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
