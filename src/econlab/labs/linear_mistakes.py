"""Mistakes that recur in labs 1 and 2. A question supplies the wrong code; the hint is here."""

from functools import partial

from .spec import Mistake

tails_swapped = partial(
    Mistake,
    "tails_swapped",
    en="Your results match the two one-sided alternatives exchanged. "
    "If the true value is less than the null value, on which side of zero should t fall?",
    zh="你的结果相当于把两种单侧备择假设弄反了。若真值小于原假设值，t 应当偏向零的哪一侧？",
)
always_two_sided = partial(
    Mistake,
    "always_two_sided",
    en="Your results match a two-sided test whatever the alternative. "
    "How many tails count against the null in a one-sided test?",
    zh="无论备择假设是什么，你的结果都与双侧检验一致。单侧检验中，对原假设不利的尾部有几个？",
)
one_sided_absolute = partial(
    Mistake,
    "one_sided_absolute",
    en="Your one-sided results match a test that ignores the sign of t. "
    "Is a large positive t evidence that the true value is less than the null value?",
    zh="你的单侧检验结果相当于忽略了 t 的正负号。很大的正 t 值，能说明真值小于原假设值吗？",
)
one_tail = partial(
    Mistake,
    "one_tail",
    en="Your two-sided p-value matches the area of one tail only. "
    "On how many sides of zero can t be that extreme?",
    zh="你的双侧 p 值只相当于一侧尾部的面积。同样极端的 t 值可以出现在零的几侧？",
)
doubled_right_area = partial(
    Mistake,
    "doubled_right_area",
    en="Your two-sided p-value matches twice the area to the right of t, which exceeds 1 when t is "
    "negative. Should t and -t have different two-sided p-values?",
    zh="你的双侧 p 值相当于 t 右侧面积的两倍，t 为负时会大于 1。t 与 -t 的双侧 p 值应当不同吗？",
)
doubled_left_area = partial(
    Mistake,
    "doubled_left_area",
    en="Your two-sided p-value matches twice the area to the left of t, which exceeds 1 when t is "
    "positive. Should t and -t have different two-sided p-values?",
    zh="你的双侧 p 值相当于 t 左侧面积的两倍，t 为正时会大于 1。t 与 -t 的双侧 p 值应当不同吗？",
)
student_t = partial(
    Mistake,
    "student_t",
    en="Your numbers match Student's t distribution. "
    "Which distribution does this question ask for?",
    zh="你的结果与 t 分布下的结果一致。本题要求使用什么分布？",
)
fixed_critical_value = partial(
    Mistake,
    "fixed_critical_value",
    en="Your numbers match a critical value that is always 1.96. Which argument should decide it?",
    zh="你的结果相当于把临界值固定为 1.96。临界值应当由哪个参数决定？",
)
one_sided_critical_value = partial(
    Mistake,
    "one_sided_critical_value",
    en="Your interval matches a one-sided critical value, such as 1.645 for 95%. "
    "How much probability should be left in each of the two tails?",
    zh="你的区间用的是单侧临界值（如 95% 对应 1.645）。两侧尾部各应留下多少概率？",
)
level_as_alpha = partial(
    Mistake,
    "level_as_alpha",
    en="Your interval matches a level read as the significance level. "
    "Is the level the area in the middle, or in the tails?",
    zh="你的区间相当于把 level 当成了显著性水平。置信水平是中间的面积，还是尾部的面积？",
)
null_ignored = partial(
    Mistake,
    "null_ignored",
    en="Your numbers match a test of a null value of zero. "
    "What should be subtracted from the estimate first?",
    zh="你的结果相当于总在检验“真值为零”。估计值应当先减去什么？",
)
null_minus_estimate = partial(
    Mistake,
    "null_minus_estimate",
    en="Your t matches the null value less the estimate. "
    "What sign should t have when the estimate is above the null value?",
    zh="你的 t 相当于用原假设值减估计值。估计值高于原假设值时，t 应当是正还是负？",
)
absolute_t = partial(
    Mistake,
    "absolute_t",
    en="Your t matches the absolute value of the statistic. "
    "How would a reader tell on which side of the null value the estimate lies?",
    zh="你的 t 是统计量的绝对值。这样还能看出估计值在原假设值的哪一侧吗？",
)
missing_brackets = partial(
    Mistake,
    "missing_brackets",
    en="Your numbers match a t in which only the null value is divided by the standard error. "
    "Which does Python do first, subtract or divide?",
    zh="你的结果相当于只把原假设值除以了标准误。Python 先算减法还是先算除法？",
)
sd_on_n = partial(
    Mistake,
    "sd_on_n",
    en="Your numbers match a sample variance that divides by n, as NumPy does by default. "
    "How many degrees of freedom are left once the mean is estimated?",
    zh="你的结果相当于样本方差以 n 为分母（NumPy 的默认做法）。估计了均值之后，还剩多少自由度？",
)
no_root_n = partial(
    Mistake,
    "no_root_n",
    en="Your numbers match the standard deviation of one observation, used in place of the mean's. "
    "How does averaging n observations change the spread?",
    zh="你的结果用的是单个观测的标准差，而不是样本均值的标准差。"
    "对 n 个观测取平均后，波动会怎样变化？",
)
n_for_root_n = partial(
    Mistake,
    "n_for_root_n",
    en="Your numbers match a standard deviation divided by n. "
    "Is it the mean's variance, or its standard deviation, that falls in proportion to 1/n?",
    zh="你的结果相当于把标准差除以了 n。按 1/n 缩小的是样本均值的方差，还是标准差？",
)
sigma_estimated = partial(
    Mistake,
    "sigma_estimated",
    en="Your numbers match intervals built from the sample standard deviation. "
    "Is there any need to estimate sigma here?",
    zh="你的结果相当于用样本标准差构造区间。本题中 sigma 还需要估计吗？",
)
sigma_estimated_on_n = partial(
    Mistake,
    "sigma_estimated_on_n",
    en="Your numbers match intervals built from np.std of the sample. "
    "Is there any need to estimate sigma here?",
    zh="你的结果相当于用 np.std 算出的样本标准差构造区间。本题中 sigma 还需要估计吗？",
)
sigma_as_variance = partial(
    Mistake,
    "sigma_as_variance",
    en="Your numbers match a formula that treats sigma as a variance. "
    "Is sigma the variance, or the standard deviation?",
    zh="你的结果相当于把 sigma 当成了方差。sigma 是方差还是标准差？",
)
sigma_squared = partial(
    Mistake,
    "sigma_squared",
    en="Your numbers match a margin that uses sigma squared. "
    "Should a margin be in the units of y, or in their square?",
    zh="你的结果相当于在区间半宽中用了 sigma 的平方。半宽的单位应与 y 相同，还是 y 的单位的平方？",
)
fixed_sample_size = partial(
    Mistake,
    "fixed_sample_size",
    en="Your numbers match a sample size that is always 100. "
    "Where can your function find the real one?",
    zh="你的结果相当于把样本容量固定为 100。函数可以从哪里得到实际的样本容量？",
)
fixed_sigma = partial(
    Mistake,
    "fixed_sigma",
    en="Your numbers match a sigma that is always 5. Which argument holds the standard deviation?",
    zh="你的结果相当于把 sigma 固定为 5。标准差由哪个参数给出？",
)
no_critical_value = partial(
    Mistake,
    "no_critical_value",
    en="Your numbers match a margin of exactly one standard error. "
    "How many standard errors should the interval reach on each side?",
    zh="你的结果相当于区间半宽恰为一个标准误。区间应向两侧各延伸多少个标准误？",
)
rows_for_columns = partial(
    Mistake,
    "rows_for_columns",
    en="Your numbers match a sample size taken from the number of rows. "
    "Does len(samples) count the samples, or the observations in each?",
    zh="你的结果相当于把行数当成了样本容量。len(samples) 是样本的个数，还是每个样本的观测数？",
)
percentage = partial(
    Mistake,
    "percentage",
    en="Your result is a percentage. Between which two numbers should a share lie?",
    zh="你的结果是百分数。题目要求的比例应在哪两个数之间？",
)
count = partial(
    Mistake,
    "count",
    en="Your result is a count of samples. What turns a count into a share?",
    zh="你的结果是样本的个数。怎样把个数变成比例？",
)
slope_first = partial(
    Mistake,
    "slope_first",
    en="Your numbers are right but in the opposite order, which is the order of np.polyfit. "
    "Which comes first here, the intercept or the slope?",
    zh="数值都对，但顺序反了（np.polyfit 就是这种顺序）。本题中截距和斜率哪个在前？",
)
x_on_y = partial(
    Mistake,
    "x_on_y",
    en="Your numbers match a regression with the two variables exchanged. "
    "Which one is the outcome, and which the regressor?",
    zh="你的结果相当于把两个变量的位置互换后做回归。哪个是被解释变量，哪个是解释变量？",
)
no_constant = partial(
    Mistake,
    "no_constant",
    en="Your numbers match a regression with no constant. "
    "Does your list of regressors include a column of ones?",
    zh="你的结果与不含常数项的回归一致。解释变量中有没有加入一列 1？",
)
intercept_plus = partial(
    Mistake,
    "intercept_plus",
    en="Your intercept matches the mean of y plus the slope times the mean of x. "
    "Does that line pass through the point of means?",
    zh="你的截距相当于 y 的均值加上斜率乘 x 的均值。这样的直线还经过均值点吗？",
)
intercept_is_mean = partial(
    Mistake,
    "intercept_is_mean",
    en="Your intercept matches the line's height at the mean of x. "
    "At which x is an intercept measured?",
    zh="你的截距是直线在 x 的均值处的高度。截距应是 x 取何值时的高度？",
)
variances = partial(
    Mistake,
    "variances",
    en="Your numbers match the variances. What turns a variance into a standard error?",
    zh="你算出的是方差。怎样由方差得到标准误？",
)
residual_variance_on_n = partial(
    Mistake,
    "residual_variance_on_n",
    en="Your numbers match a residual variance that divides by n. "
    "How many coefficients did the residuals cost you?",
    zh="你的结果相当于残差方差以 n 为分母。为了得到残差，估计了几个系数？",
)
residual_variance_on_n_minus_1 = partial(
    Mistake,
    "residual_variance_on_n_minus_1",
    en="Your numbers match a degrees-of-freedom correction of n - 1, as for a mean. "
    "How many coefficients does this regression estimate?",
    zh="你的结果相当于按 n - 1 作自由度修正，那是估计均值时的做法。这个回归估计了几个系数？",
)
ssr_for_variance = partial(
    Mistake,
    "ssr_for_variance",
    en="Your numbers match the sum of squared residuals used as the residual variance. "
    "What should that sum be divided by?",
    zh="你的结果相当于把残差平方和直接当成了残差方差。它还应除以什么？",
)
ser_for_variance = partial(
    Mistake,
    "ser_for_variance",
    en="Your numbers match a formula with s where s squared belongs. "
    "Does the formula call for the residuals' standard deviation, or their variance?",
    zh="你的结果相当于在该用 s 的平方处用了 s。公式需要的是残差的标准差，还是方差？",
)
hc0 = partial(
    Mistake,
    "hc0",
    en="Your numbers match the robust formula with no degrees-of-freedom correction (HC0). "
    "How many coefficients did the residuals cost you?",
    zh="你的结果与未作自由度修正的稳健标准误（HC0）一致。为了得到残差，估计了几个系数？",
)
hc2 = partial(
    Mistake,
    "hc2",
    en="Your numbers match HC2, which adjusts each residual for its leverage. "
    "Which robust version does the question ask for?",
    zh="你的结果与 HC2 一致，它按杠杆值逐个调整残差。本题要求的是哪一种稳健标准误？",
)
hc3 = partial(
    Mistake,
    "hc3",
    en="Your numbers match HC3, the default of R's vcovHC. "
    "Which robust version does the question ask for?",
    zh="你的结果与 HC3 一致，那是 R 中 vcovHC 的默认选项。本题要求的是哪一种稳健标准误？",
)
never_robust = partial(
    Mistake,
    "never_robust",
    en="Your numbers match the homoskedasticity-only standard error where the robust one is "
    "wanted. Does your calculation let the error variance differ between observations?",
    zh="该用稳健标准误的地方，你的结果与同方差标准误一致。你的计算是否允许各观测的误差方差不同？",
)
always_robust = partial(
    Mistake,
    "always_robust",
    en="Your numbers match the robust standard error where the homoskedasticity-only one is "
    "wanted. Does your function ever compute the non-robust one?",
    zh="该用同方差标准误的地方，你的结果与稳健标准误一致。你的函数有没有算过非稳健的那一种？",
)
errors_exchanged = partial(
    Mistake,
    "errors_exchanged",
    en="Your numbers match the robust and homoskedasticity-only standard errors exchanged. "
    "Which of the two does the question want where?",
    zh="你的结果相当于把稳健标准误和同方差标准误用反了。题目在哪里要求用哪一种？",
)
intercept_se = partial(
    Mistake,
    "intercept_se",
    en="Your numbers match the intercept's standard error used for the slope. "
    "In which position is the slope's?",
    zh="你的结果相当于把截距的标准误用在了斜率上。斜率的标准误排在第几个？",
)
intercept_for_slope = partial(
    Mistake,
    "intercept_for_slope",
    en="Your numbers match the intercept's results. "
    "Counting from 0, in which position is the slope?",
    zh="你的结果对应的是截距。下标从 0 数起，斜率排在第几个？",
)
groups_exchanged = partial(
    Mistake,
    "groups_exchanged",
    en="Your numbers match the two groups exchanged. "
    "Which group is the baseline, and which is compared with it?",
    zh="你的结果相当于把两组弄反了。哪一组是基准组，哪一组与它作比较？",
)
covariance_on_n_minus_1 = partial(
    Mistake,
    "covariance_on_n_minus_1",
    en="Your slope matches a covariance on n - 1 over a variance on n. "
    "Do np.cov and np.var divide by the same number by default?",
    zh="你的斜率相当于协方差除以 n - 1，而方差除以 n。np.cov 和 np.var 默认的分母相同吗？",
)
always_95_percent = partial(
    Mistake,
    "always_95_percent",
    en="Your interval matches a level that is always 95%. "
    "Which argument should decide the critical value?",
    zh="你的区间相当于把置信水平固定为 95%。临界值应当由哪个参数决定？",
)
root_of_se = partial(
    Mistake,
    "root_of_se",
    en="Your numbers match the root of se used as the standard error. "
    "Is se a variance, or already a standard error?",
    zh="你的结果相当于把 se 的平方根当成了标准误。se 是方差，还是已经是标准误？",
)


def whole_data_set(argument: str, dataset: str) -> Mistake:
    return Mistake(
        "whole_data_set",
        f"from econlab_kit import load_data; {argument} = load_data({dataset!r})",
        en="Your numbers match the full data set, whichever rows are passed in. "
        "Does your function use its own argument?",
        zh="无论传入哪些行，你的结果都与完整数据集的结果一致。函数用的是自己的参数吗？",
    )


# Every model answer that needs residuals computes them with these words.
_RESIDUALS = "y - intercept - slope * x"
WRONG_RESIDUALS = (
    Mistake(
        "residual_brackets",
        {_RESIDUALS: "y - intercept + slope * x"},
        en="Your numbers match residuals in which the slope term is added to y. "
        "Is the whole fitted value subtracted?",
        zh="你的结果相当于算残差时把斜率项加到了 y 上。减去的是整个拟合值吗？",
    ),
    Mistake(
        "residuals_without_intercept",
        {_RESIDUALS: "y - slope * x"},
        en="Your numbers match residuals that leave out the intercept. "
        "Do your residuals sum to zero?",
        zh="你的结果相当于算残差时漏掉了截距。你的残差之和等于零吗？",
    ),
    Mistake(
        "coefficients_unpacked_backwards",
        {_RESIDUALS: "y - slope - intercept * x"},
        en="Your numbers match residuals from a line with its intercept and slope exchanged. "
        "In which order do your coefficients arrive?",
        zh="你的结果相当于算残差时把截距和斜率用反了。你取到的两个系数是什么顺序？",
    ),
    Mistake(
        "deviations_for_residuals",
        {_RESIDUALS: "y - y.mean()"},
        en="Your numbers match deviations of y from its mean used as residuals. "
        "From what is a residual measured?",
        zh="你的结果相当于把 y 的离差当成了残差。残差是 y 与什么之差？",
    ),
    Mistake(
        "fitted_for_residuals",
        {_RESIDUALS: "intercept + slope * x"},
        en="Your numbers match fitted values used as residuals. "
        "What is left of y once the line is taken away?",
        zh="你的结果相当于把拟合值当成了残差。从 y 中减去拟合值，剩下的是什么？",
    ),
    Mistake(
        "residuals_through_origin",
        {_RESIDUALS: "y - x * (x @ y) / (x @ x)"},
        en="Your numbers match residuals from a line through the origin. "
        "Does your regression include a constant?",
        zh="你的结果相当于用了过原点直线的残差。你的回归包含常数项吗？",
    ),
)
