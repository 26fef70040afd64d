"""The report's headline figures, for a terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fde_gym.report.results import Results
from fde_gym.report.summary import LevelMean, Summary
from fde_gym.report.wording import SCRIPTED, agent_name, counted, number, printable, warnings_about


def print_summary(console: Console, summary: Summary, results: Results) -> None:
    levels = results.levels
    names = [printable(level) for level in levels]
    table = Table(title="Mean score by level", title_justify="left", box=box.SIMPLE_HEAD)
    table.add_column("Agent", overflow="fold")
    for heading in (*names, f"Interactions\nat {names[-1]}", "Graded", "Errors"):
        table.add_column(Text(heading), justify="right")
    interactions = {p.agent: p.interactions for p in summary.details if p.level == levels[-1]}
    for agent in results.agents:
        rows = {row.level: row for row in summary.levels if row.agent == agent}
        table.add_row(
            Text(agent_name(agent, results)),
            *(_mean(rows.get(level)) for level in levels),
            number(interactions.get(agent), 1),
            str(sum(row.episodes for row in rows.values())),
            str(sum(row.errors for row in rows.values())),
        )
    console.print(table)
    if results.scripted:
        console.print(Text(SCRIPTED))
    for warning in warnings_about(results):
        console.print(Text(warning, style="yellow"))


def _mean(row: LevelMean | None) -> str:
    if row is None:
        return ""
    return number(row.mean) + (f"\n({counted(row.errors, 'error')})" if row.errors else "")
