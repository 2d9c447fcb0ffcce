"""A progress bar on standard error, for work that goes through video."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

_LINE_EVERY_S = 30.0  # where standard error is a log file


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float, float | None], None]]:
    """Yield a function of what is being read, the seconds of it done, and its seconds in all."""
    with ExitStack() as stack:
        yield _bar(stack) if sys.stderr.isatty() else _lines()


def _bar(stack: ExitStack) -> Callable[[str, float, float | None], None]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True)
    task = bar.add_task("")
    stack.callback(bar.stop)

    def show(name: str, done_s: float, total_s: float | None) -> None:
        bar.update(task, description=escape(name), completed=done_s, total=total_s)
        if total_s is not None and done_s >= total_s:
            bar.stop()  # so that notes between two passes are not drawn over
        else:
            bar.start()

    return show


def _lines() -> Callable[[str, float, float | None], None]:
    due_s = time.monotonic() + _LINE_EVERY_S

    def show(name: str, done_s: float, total_s: float | None) -> None:
        nonlocal due_s
        if time.monotonic() > due_s:
            due_s = time.monotonic() + _LINE_EVERY_S
            print(
                f"{name}: {done_s:.0f} s" + f" of {total_s or 0:.0f}" * bool(total_s),
                file=sys.stderr,
            )

    return show
