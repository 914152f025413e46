"""The applied questions of labs 1 and 2. Each takes rows of one of the course's data sets."""

from typing import TYPE_CHECKING

import numpy as np

from ._checks import Floats, column, finite, vector
from .inference import confidence_interval, mean_se, p_value, t_statistic
from .ols import dummy_regression, fit_ols, homoskedastic_se, ols_residuals, robust_se

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = [
    "class_size_test",
    "education_slope",
    "gender_gap",
    "mean_score_test",
    "small_class_test",
    "wage_spread_ratios",
]


def _group_variance(values: Floats, group: str) -> float:
    return float(vector(group, values, at_least=2).var(ddof=1))


def mean_score_test(schools: "DataFrame", null: float) -> tuple[float, float]:
    """(t, two-sided normal p-value) for E(score) = null in CASchools, with s on n - 1."""
    score = column(schools, "score")
    t = t_statistic(score.mean(), null, mean_se(score))
    return t, p_value(t, "two-sided")


def class_size_test(
    schools: "DataFrame", null: float, alternative: str, robust: bool
) -> tuple[float, float]:
    """(t, normal p-value) for slope = null, regressing score on STR in CASchools.

    The standard error is HC1 if `robust`, and otherwise homoskedasticity-only.
    """
    x, y = column(schools, "STR"), column(schools, "score")
    standard_errors = robust_se if robust else homoskedastic_se
    t = t_statistic(fit_ols(x, y)[1], null, standard_errors(x, y)[1])
    return t, p_value(t, alternative)


def small_class_test(
    schools: "DataFrame", cutoff: float, level: float
) -> tuple[float, float, float, float, float]:
    """(gap, t, p, lower, upper), regressing score on the dummy STR < cutoff in CASchools.

    The test of a zero gap is two-sided. It and the interval use HC1 and the normal distribution.
    """
    small, score = column(schools, "STR") < finite("cutoff", cutoff), column(schools, "score")
    gap, se = dummy_regression(small, score)[1], robust_se(small, score)[1]
    t = t_statistic(gap, 0, se)
    return gap, t, p_value(t, "two-sided"), *confidence_interval(gap, se, level)


def gender_gap(workers: "DataFrame") -> tuple[float, float, float]:
    """(men's mean less women's, women's variance, men's variance) of CPSSWEducation's earnings.

    Each variance is on its own group's n - 1.
    """
    earnings = column(workers, "earnings")
    if "gender" not in workers or not workers["gender"].isin(["female", "male"]).all():
        raise ValueError('the data need a gender column that holds only "female" and "male"')
    male = (workers["gender"] == "male").to_numpy(dtype=bool)
    variances = _group_variance(earnings[~male], "female"), _group_variance(earnings[male], "male")
    return dummy_regression(male, earnings)[1], *variances


def education_slope(workers: "DataFrame") -> tuple[float, float, float]:
    """(slope, homoskedastic s.e., HC1 s.e.) of earnings on education in CPSSWEducation."""
    x, y = column(workers, "education"), column(workers, "earnings")
    return fit_ols(x, y)[1], homoskedastic_se(x, y)[1], robust_se(x, y)[1]


def wage_spread_ratios(workers: "DataFrame", cutoff: float) -> tuple[float, float]:
    """How unequal the residuals' spread is in CPS1985: (for wage, for log wage) on education.

    Each is the residuals' s.d. where education > cutoff over their s.d. elsewhere, with each s.d.
    about its own group's mean and on that group's n - 1.
    """
    education, wage = column(workers, "education"), column(workers, "wage")
    if wage.min() <= 0:
        raise ValueError("wage must be positive to have a logarithm")
    above = education > finite("cutoff", cutoff)

    def ratio(y: Floats) -> float:
        residuals = ols_residuals(education, y)
        high = _group_variance(residuals[above], "the group above the cutoff")
        low = _group_variance(residuals[~above], "the group up to the cutoff")
        if low == 0:
            raise ValueError("the residuals do not vary in the group up to the cutoff")
        return (high / low) ** 0.5

    return ratio(wage), ratio(np.log(wage))
