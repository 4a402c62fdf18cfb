"""Carry out a plan. Once begun, it ends whole or it says that it did not."""

import errno
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from tools.errors import Stopped, UserError
from tools.flash.steps import Action, Step
from tools.flash.volume import Volume


def install(volume: Volume, steps: list[Step]) -> None:
    begun = 0
    try:
        with _signals_heard(), _bar(len(steps)) as advance:
            for begun, step in enumerate(steps):
                advance(begun)
                _take(step, volume)
    except BaseException as error:
        news = list(backups(steps[: begun + 1], volume))
        if not isinstance(error, UserError):  # Those give their own advice.
            news.append("The flash was cut short: run it again to finish.")
        with suppress(OSError):
            sys.stderr.write("".join(f"{line}\n" for line in news))
        raise


def backups(steps: list[Step], volume: Volume) -> Iterator[str]:
    for step in steps:
        if step.action is Action.BACK_UP and volume.has(step.new_path):
            yield f"Your {step.path} is now {step.new_path}."


def read_only(volume: Volume) -> UserError:
    return UserError(
        f"{volume.root} is read-only; choose USB drive in the game's menu, or hold B as you plug "
        "the board in, or start it in safe mode (see Troubleshooting in the build guide)"
    )


def _take(step: Step, volume: Volume) -> None:
    try:
        step.take(volume)
    except OSError as error:
        if error.errno == errno.EROFS:
            raise read_only(volume) from None
        advice = "free some room" if error.errno == errno.ENOSPC else "replug the board"
        raise UserError(f"cannot {step} ({error.strerror}); {advice} and run this again") from None


@contextmanager
def _signals_heard() -> Iterator[None]:
    """A request to stop gets its answer. After a hang-up nobody would read one, so we finish."""

    def stop(number: int, frame: object) -> None:
        raise Stopped(number)

    handlers = {"SIGTERM": stop, "SIGQUIT": stop, "SIGBREAK": stop, "SIGHUP": signal.SIG_IGN}
    before = {
        number: signal.signal(number, handler)  # type: ignore[arg-type]
        for name, handler in handlers.items()
        if (number := getattr(signal, name, None))
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _bar(total: int) -> Iterator[Callable[[int], None]]:
    """On a terminal only. A failure to draw it must not stop the flash."""
    columns = TextColumn("Writing "), BarColumn(), TaskProgressColumn()
    progress = Progress(
        *columns,
        console=Console(),
        auto_refresh=False,
        transient=True,
        disable=not sys.stdout.isatty(),
    )
    task = progress.add_task("", total=total)

    def advance(done: int) -> None:
        with suppress(OSError):
            progress.update(task, completed=done, refresh=True)

    try:
        with suppress(OSError):
            progress.start()
        yield advance
    finally:
        with suppress(OSError):
            progress.live.stop()
