import numpy as np
import pytest
import statsmodels.api as sm
from linear_support import CPS1985, SCHOOLS, WORKERS, R, close
from scipy import stats

from econlab import reference


def test_the_mean_score_is_not_650():
    t = R["caschools_mean"]["t_650"]
    assert reference.mean_score_test(SCHOOLS, 650) == close((t, 2 * stats.norm.sf(t)))


@pytest.mark.parametrize(("kind", "robust"), [("homoskedastic", False), ("hc1", True)])
@pytest.mark.parametrize(
    ("null", "alternative", "t", "p"),
    [
        (0, "two-sided", "t_0", "p_0_two_sided"),
        (-2, "two-sided", "t_minus2", "p_minus2_two_sided"),
        (-2, "less", "t_minus2", "p_minus2_less"),
    ],
)
def test_class_size_tests_match_r(kind, robust, null, alternative, t, p):
    r = R["caschools_slope_tests"][kind]
    assert reference.class_size_test(SCHOOLS, null, alternative, robust) == close((r[t], r[p]))


def test_the_small_class_test_matches_r_and_statsmodels():
    gap, se = R["caschools_dummy"]["coef"][1], R["caschools_dummy"]["se_hc1"][1]
    fit = sm.OLS(SCHOOLS.score, sm.add_constant(1.0 * (SCHOOLS.STR < 20))).fit(cov_type="HC1")
    expected = gap, gap / se, fit.pvalues["STR"], *fit.conf_int(alpha=0.1).loc["STR"]
    assert reference.small_class_test(SCHOOLS, 20, 0.9) == close(expected)


def test_rounding_the_ratio_moves_one_district_and_the_gap():
    gaps = [reference.small_class_test(data, 20, 0.95)[0] for data in (SCHOOLS, SCHOOLS.round(5))]
    assert np.round(gaps, 2).tolist() == [7.17, 7.37]


def test_the_gender_gap_matches_r_and_pandas():
    variances = WORKERS.groupby("gender").earnings.var()
    expected = R["cps_gender_gap"]["coef"][1], variances["female"], variances["male"]
    assert reference.gender_gap(WORKERS) == close(expected)


def test_the_education_slope_matches_r():
    expected = [R["cps_education"][key][1] for key in ("coef", "se_homoskedastic", "se_hc1")]
    assert reference.education_slope(WORKERS) == close(expected)


def test_spread_ratios_follow_from_rs_lines():
    expected = []
    for name, y in [("cps1985_wage", CPS1985.wage), ("cps1985_log_wage", np.log(CPS1985.wage))]:
        intercept, slope = R[name]["coef"]
        spread = (y - intercept - slope * CPS1985.education).groupby(CPS1985.education > 12).std()
        expected.append(spread[True] / spread[False])
    assert reference.wage_spread_ratios(CPS1985, 12) == close(expected)


@pytest.mark.parametrize(
    ("function", "arguments", "complaint"),
    [
        (reference.mean_score_test, (WORKERS, 650), "no column called 'score'"),
        (reference.small_class_test, (SCHOOLS, 50, 0.95), "regressor is constant"),
        (reference.gender_gap, (WORKERS.assign(gender="F"),), "gender column"),
        (reference.gender_gap, (WORKERS.assign(gender="male"),), "female needs at least 2"),
        (reference.wage_spread_ratios, (CPS1985, 18), "above the cutoff needs at least 2"),
        (reference.wage_spread_ratios, (CPS1985.assign(wage=0), 12), "wage must be positive"),
        (reference.wage_spread_ratios, (CPS1985.assign(wage=1), 12), "do not vary"),
    ],
)
def test_bad_input_is_refused(function, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        function(*arguments)
