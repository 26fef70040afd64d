"""The player's terminal: lines in, and text out that is never markup or an escape."""

import io
import re
import shutil
import signal
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

import typer

from fde_gym.cli.tables import plain

WIDEST = 100
_HANGING = re.compile(r" *(- )?")


class Screen:
    def __init__(self) -> None:
        self.interactive = sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def raw(self, text: str) -> None:
        """A file or a command's output, whose lines are left whole."""
        typer.echo(plain(text.replace("\r\n", "\n")).removesuffix("\n"))

    def prose(self, text: str) -> None:
        typer.echo(_wrapped(text))

    def note(self, text: str) -> None:
        """The game's own voice, as against the episode's."""
        typer.secho(_wrapped(text), fg="cyan")

    def heading(self, text: str, colour: str | None = None) -> None:
        typer.secho(_wrapped(text), bold=True, fg=colour)

    def read(self, prompt: str) -> str:
        prompt = plain(prompt)
        if self.interactive:
            return input(prompt)
        if not (line := sys.stdin.readline()):
            raise EOFError
        line = line.rstrip("\r\n")
        self.raw(prompt + line)
        return line

    def confirm(self, question: str) -> bool:
        """A script is never asked. End of input passes up, as the terminal may be gone."""
        if not self.interactive:
            return True
        self.note(question)
        try:
            return self.read("Go ahead? [y/N] ").strip().lower() in ("y", "yes")
        except EOFError:
            self.raw("")
            raise

    def complete_with(self, choices: Callable[[str, str], list[str]]) -> None:
        """Turn on history and completion. `choices` gets the line before a word, and the word."""
        if not self.interactive:
            return
        try:
            import readline
        except ImportError:
            return

        def nth(word: str, n: int) -> str | None:
            found = choices(readline.get_line_buffer()[: readline.get_begidx()], word)
            return plain(found[n]) if n < len(found) else None

        readline.set_completer(nth)
        readline.set_completer_delims(" \t")
        libedit = "libedit" in (readline.__doc__ or "")
        readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")


def _wrapped(text: str) -> str:
    if not sys.stdout.isatty():
        return plain(text)
    width = max(20, min(shutil.get_terminal_size().columns - 1, WIDEST))
    lines = []
    for line in plain(text).split("\n"):
        hang = " " * len(found[0]) if (found := _HANGING.match(line)) else ""
        hang = hang[: width // 2]
        lines.append(textwrap.fill(line, width, subsequent_indent=hang, break_on_hyphens=False))
    return "\n".join(lines)


@contextmanager
def _handling(number: int, handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


@contextmanager
def holding_interrupts() -> Iterator[list[int]]:
    """Collects each Ctrl-C, since one raised inside a step would close the episode ungraded."""
    held: list[int] = []
    with _handling(signal.SIGINT, lambda number, _: held.append(number)):
        yield held


@contextmanager
def unwinding_on_hangup() -> Iterator[None]:
    """A closed window or a `kill` still removes the workspace."""

    def leave(number: int, _: FrameType | None) -> None:
        raise SystemExit(128 + number)

    with _handling(signal.SIGHUP, leave), _handling(signal.SIGTERM, leave):
        yield
