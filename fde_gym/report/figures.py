"""What the plots share: style, frame and files."""

import io
import math
import textwrap
import warnings
from collections.abc import Callable

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from fde_gym.report.results import Results
from fde_gym.report.wording import SCRIPTED, UNSANDBOXED

# Blue and vermilion from Okabe and Ito's palette. Shape or text repeats what colour says.
BLUE, VERMILION, INK, GREY, FAINT = "#0072B2", "#D55E00", "#1f2328", "#59636e", "#d5d9de"
MAX_NAME_CHARS = 60

_STYLE = {
    "font.size": 11,
    "text.color": INK,
    "text.parse_math": False,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 12,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.formatter.useoffset": False,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "figure.dpi": 150,
    "svg.fonttype": "none",
    "svg.hashsalt": "fde-gym",
}


def render(draw: Callable[[], Figure]) -> dict[str, bytes]:
    """The figure's files by suffix: the same bytes for the same figures, under any matplotlibrc."""
    with matplotlib.style.context(_STYLE, after_reset=True), warnings.catch_warnings():
        # The SVG keeps such letters as text, and the reader's own fonts draw them.
        warnings.filterwarnings("ignore", message="Glyph .* missing from")
        figure = draw()
        files = {}
        for suffix, metadata in (("png", {}), ("svg", {"Date": None})):
            buffer = io.BytesIO()
            figure.savefig(buffer, format=suffix, metadata=metadata)
            files[suffix] = buffer.getvalue()
            # Laying out takes as long as drawing, and once is enough.
            figure.set_layout_engine(None)
        return files


def panels(
    count: int, columns: int, height: float, title: str, caption: str, results: Results
) -> tuple[Figure, list[Axes]]:
    """A titled grid of `count` panels, each `height` inches tall, over a caption."""
    rows = math.ceil(count / columns)
    notes = [caption]
    if results.scripted:
        notes.append(SCRIPTED)
    if results.unsandboxed:
        notes.append(UNSANDBOXED)
    lines = [line for note in notes for line in textwrap.wrap(note, 140)]
    foot, head = 0.2 * len(lines) + 0.2, 0.5
    total = rows * height + foot + head
    figure = Figure(figsize=(11, total))
    FigureCanvasAgg(figure)
    body = (0.005, foot / total, 0.99, rows * height / total)
    figure.set_layout_engine("constrained", rect=body, h_pad=0.1, w_pad=0.06)
    figure.text(0.012, 1 - 0.14 / total, title, size=15, weight="bold", va="top")
    figure.text(0.012, 0.1 / total, "\n".join(lines), size=10, color=GREY, linespacing=1.4)
    return figure, [figure.add_subplot(rows, columns, place + 1) for place in range(count)]


def notice(reason: str) -> Figure:
    """Stands in a plot's files when it cannot be drawn."""
    figure = Figure(figsize=(11, 1))
    FigureCanvasAgg(figure)
    figure.text(0.012, 0.5, textwrap.fill(reason, 130), color=GREY, va="center")
    return figure


def shortened(name: str, most: int = MAX_NAME_CHARS) -> str:
    """Cut in the middle: model names tend to differ at their ends."""
    half = most // 2
    return name if len(name) <= most else f"{name[: half - 1]}…{name[-half:]}"
