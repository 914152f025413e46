"""One look for the labs' figures. Labels are English, so they need no Chinese font."""

from typing import Any


def new_figure(title: str | list[str], xlabel: str, ylabel: str, *, sharey: bool = True) -> Any:
    """Labelled axes to draw on. A list of titles gives a row of panels, one for each."""
    import matplotlib.pyplot as plt

    titles = [title] if isinstance(title, str) else title
    width = 7.0 if len(titles) == 1 else 4.4 * len(titles)
    _, grid = plt.subplots(
        1, len(titles), figsize=(width, 4.0), sharey=sharey, squeeze=False, layout="constrained"
    )
    for axes, heading in zip(grid[0], titles):
        axes.set(title=heading, xlabel=xlabel)
        axes.spines[["top", "right"]].set_visible(False)
    grid[0, 0].set_ylabel(ylabel)
    return grid[0, 0] if isinstance(title, str) else grid[0]
