"""Draws and mistakes that the questions on rolling windows share."""

import numpy as np

from .smoothing import IGNORED_BANDWIDTH, SORTED_GRID, outcomes, scattered
from .spec import Arguments, Draw, Mistake, Random


def window_case(n: int) -> Draw:
    """(x, y, grid, h), with a tie in x, and an observation on each edge of one window.

    The data reach past the grid, so that even a window of half the size can be fitted.
    """

    def draw(random: Random) -> Arguments:
        h, low = random.choice([1.25, 1.5, 1.75] if n < 18 else [0.75, 1.25]), random.randint(-2, 3)
        grid = low + random.choice(np.arange(3, 12), 4 + n % 3, replace=False) / 4
        spread = scattered(random, n - 3, low, low + 3.5)
        x = random.permutation(np.append(spread, [spread[0], grid[0] - h, grid[0] + h]))
        return x, outcomes(random, x), random.permutation(grid), float(h)

    return draw


def window_mistakes(rule: str, x: str = "x", g: str = "g") -> list[Mistake]:
    """Wrong windows, for a model answer that tests membership with the text `rule`."""
    return [
        Mistake(
            "closed_window",
            {rule: f"np.abs({x} - {g}) <= h"},
            en="Your result matches a window that includes its edges. Is a point exactly h away "
            "in?",
            zh="你的结果与包含端点的窗口相符。距离恰好为 h 的点算在窗口内吗？",
        ),
        Mistake(
            "left_edge_included",
            {rule: f"({g} - h <= {x}) & ({x} < {g} + h)"},
            en="Your result matches the window [g - h, g + h). Is a window closed on the left, as "
            "a bin is?",
            zh="你的结果与窗口 [g - h, g + h) 相符。窗口也像箱组那样左端是闭的吗？",
        ),
        Mistake(
            "right_edge_included",
            {rule: f"({g} - h < {x}) & ({x} <= {g} + h)"},
            en="Your result matches the window (g - h, g + h]. Is the point at g + h in?",
            zh="你的结果与窗口 (g - h, g + h] 相符。位于 g + h 的点算在窗口内吗？",
        ),
        Mistake(
            "no_absolute_value",
            {rule: f"{x} - {g} < h"},
            en="Your result matches a window with no left end. Does the absolute value enclose the "
            "distance, and only the distance?",
            zh="你的结果相当于窗口没有左端。绝对值加了吗？是否恰好加在距离上？",
        ),
        Mistake(
            "no_right_end",
            {rule: f"{g} - {x} < h"},
            en="Your result matches a window with no right end. What happens to g - x when x is "
            "far to the right?",
            zh="你的结果相当于窗口没有右端。x 远在右侧时，g - x 是正还是负？",
        ),
        Mistake(
            "squared_distance",
            {rule: f"({x} - {g}) ** 2 < h"},
            en="Your result matches comparing the squared distance with h. Are both sides of the "
            "inequality in the same units?",
            zh="你的结果相当于拿距离的平方与 h 比较。不等式两边的单位一致吗？",
        ),
        Mistake(
            "h_as_full_width",
            "h = h / 2",
            en="Your result matches a window whose whole width is h. How far does it reach on each "
            "side of g?",
            zh="你的结果相当于窗口的总宽度为 h。窗口在 g 的每一侧应延伸多远？",
        ),
        Mistake(
            "window_doubled",
            "h = 2 * h",
            en="Your result matches a window that reaches 2h on each side. Is 2h its width or its "
            "half-width?",
            zh="你的结果相当于窗口向两侧各延伸 2h。2h 是窗口的全宽还是半宽？",
        ),
        IGNORED_BANDWIDTH,
        SORTED_GRID,
    ]
