"""The page of the chaotic network's experiment: learning curves, and a table of test results."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from lineside.messages.arrays import Floats
from lineside.report.page import AMBER, BLUE, GREY, RED, embed_figure, styled_figure, write_page

# The last two curves lie on one another, so the upper is dashed.
_STYLES = ((GREY, "-"), (AMBER, "-"), (BLUE, "-"), (RED, (0, (3, 3))))


def write_experiment_report(
    path: Path, seeds: int, outcomes: Sequence[object], curves: Mapping[str, Floats]
) -> None:
    with styled_figure(4.2) as figure:
        axes = figure.subplots()
        for (name, by_seed), (colour, dashes) in zip(curves.items(), _STYLES, strict=True):
            epochs = np.unique(np.geomspace(1, by_seed.shape[1], 200).round().astype(int))
            low, median, high = np.percentile(by_seed[:, epochs - 1], [25, 50, 75], axis=0)
            axes.fill_between(epochs, low, high, color=colour, alpha=0.12, linewidth=0)
            axes.plot(epochs, median, color=colour, linestyle=dashes, label=name)
        axes.set(xscale="log", xlabel="epoch", ylabel="training error (RMS)", ylim=(0, None))
        axes.legend()
        plot = embed_figure(figure)
    title = "The chaotic network beside its rivals"
    write_page(
        path, "chaos_experiment.html", title=title, seeds=seeds, outcomes=outcomes, plot=plot
    )
