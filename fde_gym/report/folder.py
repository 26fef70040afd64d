"""Writes a report's folder."""

import json
import os
from dataclasses import asdict
from functools import partial
from pathlib import Path

from fde_gym.engine.errors import UsageError
from fde_gym.report.decay import draw_decay
from fde_gym.report.figures import render
from fde_gym.report.page import SIGNATURE, render_page
from fde_gym.report.pareto import draw_pareto
from fde_gym.report.results import Results
from fde_gym.report.spreadsheet import write_csv
from fde_gym.report.summary import Summary, summarise

PAGE, SUMMARY, CSV = "index.html", "summary.json", "results.csv"
PLOTS = {"decay": draw_decay, "pareto": draw_pareto}
FILES = (PAGE, SUMMARY, CSV, *(f"{plot}.{suffix}" for plot in PLOTS for suffix in ("png", "svg")))


def write_report(results: Results, folder: Path) -> Summary:
    check_folder(folder)
    summary = summarise(results)
    plots = {name: render(partial(draw, summary, results)) for name, draw in PLOTS.items()}
    page = render_page(summary, results, {name: files["svg"] for name, files in plots.items()})
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The page goes first: it is what marks the other files as a report's.
        (folder / PAGE).write_text(page, encoding="utf-8")
        (folder / SUMMARY).write_text(json.dumps(asdict(summary), indent=2) + "\n")
        write_csv(results, folder / CSV)
        for name, files in plots.items():
            for suffix, content in files.items():
                (folder / f"{name}.{suffix}").write_bytes(content)
    except OSError as error:
        raise UsageError(
            f"cannot write the report in {folder} ({error.strerror}); give --out another folder"
        ) from None
    return summary


def check_folder(folder: Path) -> None:
    """A report replaces an earlier report, and nothing else."""
    taken = [name for name in FILES if os.path.lexists(folder / name)]
    if taken and not _is_report(folder):
        raise UsageError(
            f"{folder / taken[0]} is not part of an earlier report; move it, or give --out "
            "another folder"
        )


def _is_report(folder: Path) -> bool:
    try:
        with (folder / PAGE).open("rb") as page:
            return SIGNATURE.encode() in page.read(1024)
    except OSError:
        return False
