import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from linear_support import SCHOOLS, R, close, repeatable
from scipy import stats

from econlab import reference

ALTERNATIVES = ["two-sided", "less", "greater"]


def test_the_mean_score_has_rs_standard_error():
    assert reference.mean_se(SCHOOLS.score) == close(R["caschools_mean"]["se"])
    assert round(reference.mean_se(list(SCHOOLS.score)), 3) == 0.930


def test_mean_se_keeps_its_digits_far_from_zero():
    y = np.array([0.25, 1.5, -2.0, 4.75])
    assert reference.mean_se(y + 1e6) == close(stats.sem(y))


@pytest.mark.parametrize("kind", ["homoskedastic", "hc1"])
@pytest.mark.parametrize("percent", [90, 95])
def test_slope_intervals_match_r(kind, percent):
    slope, se = R["caschools"]["coef"][1], R["caschools"][f"se_{kind}"][1]
    interval = reference.confidence_interval(slope, se, percent / 100)
    assert interval == close(R["caschools_slope_tests"][kind][f"ci{percent}"])


@pytest.mark.parametrize("t", [-30, -4.75, 0, 0.58, 30])
def test_p_values_keep_their_digits_in_both_tails(t):
    expected = [2 * stats.norm.sf(abs(t)), stats.norm.cdf(t), stats.norm.sf(t)]
    assert [reference.p_value(t, side) for side in ALTERNATIVES] == close(expected)


@pytest.mark.parametrize(
    ("alternative", "rejected"),
    [
        ("two-sided", [-1.97, 1.97]),
        ("less", [-1.97, -1.95, -1.65]),
        ("greater", [1.65, 1.95, 1.97]),
    ],
)
def test_decisions_change_at_the_tabled_critical_values(alternative, rejected):
    t = np.array([-1.97, -1.95, -1.65, -1.64, 0, 1.64, 1.65, 1.95, 1.97])
    assert t[reference.rejects(t, 0.05, alternative)].tolist() == rejected


@repeatable
@given(st.floats(-50, 50), st.floats(0.1, 10), st.floats(0.01, 0.999))
def test_an_intervals_ends_are_the_nulls_on_the_edge_of_rejection(estimate, se, level):
    for end in reference.confidence_interval(estimate, se, level):
        t = reference.t_statistic(estimate, end, se)
        assert reference.p_value(t, "two-sided") == close(1 - level)


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (reference.mean_se, ([1.0],), "at least 2"),
        (reference.mean_se, ([1.0, np.nan],), "not finite"),
        (reference.mean_se, (["a", "b"],), "numbers"),
        (reference.t_statistic, (1, 0, 0), "se must be positive"),
        (reference.t_statistic, (1, np.inf, 1), "null must be finite"),
        (reference.p_value, (np.nan, "less"), "t must be finite"),
        (reference.p_value, (1, "two.sided"), "alternative must be"),
        (reference.rejects, ([1.0], 5, "less"), "alpha must lie"),
        (reference.confidence_interval, (0, 1, 95), "level must lie"),
        (reference.confidence_interval, (0, 1, 1), "level must lie"),
        (reference.known_sigma_interval, ([1, 2], -5, 1.96), "sigma must be positive"),
        (reference.known_sigma_interval, ([1, 2], 5, 0), "critical must be positive"),
    ],
)
def test_bad_input_is_refused(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
