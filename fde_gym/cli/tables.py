"""Tables for the terminal, in which text is never read as markup."""

from collections.abc import Iterable, Sequence


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    columns = [Column(heading, overflow="fold") for heading in headings]
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    console = Console()
    # In a pipe there is no edge to wrap at, and whole lines can be searched.
    (console if console.is_terminal else Console(width=160)).print(table)


def plain(text: str) -> str:
    """The text without the control characters that would steer a terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else " " for c in text)
