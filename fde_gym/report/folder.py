"""Writes a report's folder."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from fde_gym.engine.errors import UsageError
from fde_gym.report.page import SIGNATURE, render_page
from fde_gym.report.plots import PLOTS, render_plot
from fde_gym.report.results import Results
from fde_gym.report.spreadsheet import write_csv, write_tables
from fde_gym.report.summary import Summary, summarise

PAGE, SUMMARY, CSV = "index.html", "summary.json", "results.csv"
TABLE_FOLDER = "tables"
FILES = (
    PAGE,
    SUMMARY,
    CSV,
    TABLE_FOLDER,
    *(f"{plot}.{suffix}" for plot in PLOTS for suffix in ("png", "svg")),
)


def write_report(results: Results, folder: Path, episode_pages: bool = False) -> Summary:
    check_folder(folder)
    summary = summarise(results)
    plots = {name: render_plot(name, summary, results) for name in PLOTS}
    svgs = {name: files["svg"] for name, files in plots.items()}
    page = render_page(summary, results, svgs, episode_pages)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The page goes first: it is what marks the other files as a report's.
        (folder / PAGE).write_text(page, encoding="utf-8")
        (folder / SUMMARY).write_text(json.dumps(asdict(summary), indent=2) + "\n")
        write_csv(results, folder / CSV)
        write_tables(summary, folder / TABLE_FOLDER)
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
