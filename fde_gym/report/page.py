"""`index.html`: one file with its plots inside, no script and no request."""

from base64 import b64encode
from collections import Counter
from collections.abc import Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined

from fde_gym.report import wording
from fde_gym.report.results import Results, scenario_of
from fde_gym.report.summary import Summary, graded, group
from fde_gym.report.twins import GROUPS

SIGNATURE = '<meta name="generator" content="fde-gym">'
MAX_LISTED = 50


def render_page(summary: Summary, results: Results, svgs: Mapping[str, bytes]) -> str:
    environment = Environment(
        loader=PackageLoader("fde_gym.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        number=wording.number,
        percent=wording.percent,
        counted=wording.counted,
        printable=wording.printable,
        agent=lambda label: wording.agent_name(label, results),
    )
    entries = results.entries
    tasks = {entry.task for entry in entries}
    return environment.get_template("index.html").render(
        signature=SIGNATURE,
        summary=summary,
        results=results,
        wording=wording,
        tasks=tasks,
        scenarios={scenario_of(task) for task in tasks},
        graded_tasks={
            (agent, level): len(graded(played))
            for agent, by_level in group(results).items()
            for level, played in by_level.items()
        },
        plots={name: b64encode(svg).decode() for name, svg in svgs.items()},
        flagged=[entry for entry in entries if entry.canary],
        unchecked=sum(entry.canary is None and entry.error is None for entry in entries),
        errors=Counter((e.agent, e.error) for e in entries if e.error is not None).most_common(),
        twin_groups=GROUPS,
        max_listed=MAX_LISTED,
    )
