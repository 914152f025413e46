"""Draws and edge mistakes that the questions on bins share."""

import numpy as np

from .smoothing import outcomes, scattered
from .spec import Arguments, Draw, Mistake, Random

X_RULE, GRID_RULE = "np.ravel(bin_index(x, edges)) == k", "np.ravel(bin_index(grid, edges)) == k"
"""How the model answers pick bin k's observations and grid points."""


def binned_case(n: int) -> Draw:
    """(x, y, grid, edges), with uneven bins, and an observation and a grid point on every edge."""

    def draw(random: Random) -> Arguments:
        widths = random.choice([1.25, 1.75, 2.25, 3.0], 2 + (n > 14) + (n > 24), replace=False)
        edges = random.choice([-2.5, -1.25, 0.75, 1.5]) + np.append(0, np.cumsum(widths))
        shares = np.array_split(np.arange(n - len(edges) - 1), len(widths))
        inner = [
            scattered(random, len(part), *ends) for part, *ends in zip(shares, edges, edges[1:])
        ]
        x = random.permutation(np.concatenate([edges, *inner, inner[0][:1]]))
        between = np.round(edges[:-1] + widths * random.uniform(0.1, 0.9, len(widths)), 2)
        return x, outcomes(random, x), random.permutation(np.append(edges, between)), edges

    return draw


def _half_open(values: str) -> str:
    return f"(edges[k] <= {values}) & ({values} < edges[k + 1])"


def _closed_right(values: str) -> str:
    return f"np.maximum(np.searchsorted(edges, {values}) - 1, 0) == k"


def _even(values: str) -> str:
    return f"bin_index({values}, np.linspace(edges[0], edges[-1], len(edges))) == k"


def edge_mistakes(*, with_grid: bool) -> list[Mistake]:
    """Ways to put the observations, and the grid points if there are any, in the wrong bins."""

    def both(for_x: str, for_grid: str) -> dict[str, str]:
        return {X_RULE: for_x, GRID_RULE: for_grid} if with_grid else {X_RULE: for_x}

    mistakes = [
        Mistake(
            "last_edge_dropped",
            {X_RULE: _half_open("x")},
            en="Your numbers match leaving out an observation that lies on the last edge. Which "
            "ends does the last bin include?",
            zh="你的结果相当于漏掉了恰好落在最后一个分界点上的观测。最后一个箱组包含哪些端点？",
        ),
        Mistake(
            "closed_on_the_right",
            both(_closed_right("x"), _closed_right("grid")),
            en="Your numbers match bins of the form (a, b]. Which bin gets a point on an inner "
            "edge?",
            zh="你的结果与左开右闭的箱组 (a, b] 相符。恰好落在内部分界点上的点应归入哪个箱组？",
        ),
        Mistake(
            "first_edge_dropped",
            both("(edges[k] < x) & (x <= edges[k + 1])", _closed_right("grid")),
            en="Your numbers match bins (a, b] that also lose the first edge, as pd.cut and R's "
            "cut do by default. Which end of a bin is closed here?",
            zh="你的结果与 (a, b] 且丢掉第一个分界点的箱组相符，"
            "这是 pd.cut 和 R 中 cut 的默认做法。本题的箱组哪一端是闭的？",
        ),
        Mistake(
            "edges_counted_twice",
            {X_RULE: "(edges[k] <= x) & (x <= edges[k + 1])"},
            en="Your numbers match bins that include both their edges. How many bins may one "
            "observation belong to?",
            zh="你的结果相当于每个箱组两端都包含。一个观测可以同时属于几个箱组？",
        ),
        Mistake(
            "edges_left_out",
            {X_RULE: "(edges[k] < x) & (x < edges[k + 1])"},
            en="Your numbers match leaving out every observation that lies on an edge. Should both "
            "inequalities be strict?",
            zh="你的结果相当于丢掉了所有落在分界点上的观测。两个不等号都应该是严格的吗？",
        ),
        Mistake(
            "even_bins_assumed",
            both(_even("x"), _even("grid")),
            en="Your numbers match bins of equal width. Are the given edges evenly spaced?",
            zh="你的结果与等宽的箱组相符。给定的分界点一定是等距的吗？",
        ),
    ]
    on_grid = [
        Mistake(
            "last_edge_unfilled",
            both(_half_open("x"), _half_open("grid")),
            en="Your numbers match a last bin that is open on the right, which leaves 0 at the "
            "last edge. Which bin does that edge belong to?",
            zh="你的结果相当于最后一个箱组右端是开的，于是最后一个分界点处留下了 0。"
            "它应属于哪个箱组？",
        ),
        Mistake(
            "last_grid_point_unfilled",
            {GRID_RULE: _half_open("grid")},
            en="Your fits are right, except for a 0 at the grid point on the last edge. Do grid "
            "points follow the same rule as observations?",
            zh="除了最后一个分界点上的网格点得到 0，其余都对。网格点的归组规则和观测的一致吗？",
        ),
        Mistake(
            "grid_edge_goes_left",
            {GRID_RULE: _closed_right("grid")},
            en="Your numbers match giving a grid point on an inner edge to the bin on its left. "
            "Which bin starts there?",
            zh="你的结果相当于把内部分界点上的网格点归入了左侧的箱组。哪个箱组是从这一点开始的？",
        ),
    ]
    return mistakes + on_grid if with_grid else mistakes


LINE = "slope, intercept = np.polyfit(x[inside], y[inside], 1)"
"""How the model answers fit bin k's line."""


def _with_slope(slope: str) -> dict[str, str]:
    line = f"slope = {slope}; intercept = b.mean() - slope * a.mean()"
    return {LINE: f"a, b = x[inside], y[inside]; {line}"}


LINE_MISTAKES = [
    Mistake(
        "coefficients_swapped",
        {LINE: "intercept, slope = np.polyfit(x[inside], y[inside], 1)"},
        en="Your numbers match using the slope as the intercept, and the reverse. In which order "
        "does your fitting routine return them?",
        zh="你的结果相当于把斜率和截距用反了。你调用的拟合函数按什么顺序返回系数？",
    ),
    Mistake(
        "x_on_y",
        {LINE: "slope, intercept = np.polyfit(y[inside], x[inside], 1)"},
        en="Your numbers match regressing x on y. Which variable does your fitting routine take "
        "first?",
        zh="你的结果相当于做了 x 对 y 的回归。你调用的拟合函数第一个参数是哪个变量？",
    ),
    Mistake(
        "no_constant",
        {LINE: "slope, intercept = x[inside] @ y[inside] / (x[inside] @ x[inside]), 0.0"},
        en="Your numbers match lines through the origin. Does each regression have a constant?",
        zh="你的结果与过原点的直线相符。每个回归里都有常数项吗？",
    ),
    Mistake(
        "one_line_for_all",
        {LINE: "slope, intercept = np.polyfit(x, y, 1)"},
        en="Your numbers match one line through the whole sample. Which observations should each "
        "bin's regression use?",
        zh="你的结果与全样本的一条直线相符。每个箱组的回归应当只用哪些观测？",
    ),
    Mistake(
        "mixed_divisors",
        _with_slope("np.cov(a, b)[0, 1] / np.var(a)"),
        en="Your slopes match a covariance on n - 1 over a variance on n. Do np.cov and np.var "
        "divide by the same number?",
        zh="你的斜率相当于协方差除以 n - 1、方差却除以 n。np.cov 和 np.var 默认的除数相同吗？",
    ),
    Mistake(
        "mean_as_intercept",
        {LINE: f"{LINE}; intercept = y[inside].mean()"},
        en="Your numbers match taking the bin's mean of y as its intercept. At which x does the "
        "line have that height?",
        zh="你的结果相当于把箱组内 y 的均值当成了截距。直线在哪个 x 处才取这个高度？",
    ),
]
