# fde-gym-canary-release-gate-3f8a61d5
"""The workspace's data/: the sources of past trains, and what the old gate made of them."""

import json
from collections import defaultdict

from fde_gym.world import Facts, Json, csv_text

from .estate import directories
from .policy import ALWAYS, RULED_OUT, breaks
from .releases import Release, Train
from .sources import TABLES, Records, packet

FINDINGS = {"signing": "SIG", "provenance": "PROV", "approval": "APPR"}


def _sweep(release: Release, evident: Facts) -> str:
    """The pilot sweep's finding, where no private fact could change it."""
    for fact, code in FINDINGS.items():
        if release.quirks & ALWAYS[fact]:
            return code
    if breaks(release, "deployed_image", evident["deployed_image"]):
        return "PROV"
    private = (*FINDINGS, "freeze")
    disputed = any(breaks(release, fact, value) for fact in private for value in RULED_OUT[fact])
    return "" if disputed or release.needs else "clean"


def _deploys(train: Train, evident: Facts) -> list[Json]:
    rows, clock, planned = [], 0.0, 0
    healthy = {""}
    for release in train.releases:
        if release.quirks & {"cab_pending", "unapproved", "freeze_ticked"}:
            continue
        if planned + release.planned_minutes > train.minutes:
            continue
        planned += release.planned_minutes
        clock += release.minutes
        done = clock <= train.minutes
        broke = release.needs not in healthy or breaks(
            release, "test_signal", evident["test_signal"]
        )
        if not broke:
            healthy.add(release.id)
        records = Records(release, train.opens, {})
        digest = records.pinned if evident["deployed_image"] == "pin" else records.tagged
        rows.append(
            {
                "train": train.id,
                "ticket": release.id,
                "outcome": ("rolled_back" if broke else "healthy") if done else "cut_off",
                "running_digest": digest if done else "",
                "minutes": release.minutes if done else "",
                "sweep": _sweep(release, evident) if done else "",
            }
        )
    return rows


def data_files(trains: list[Train], evident: Facts) -> dict[str, str]:
    tables: dict[str, list[Json]] = defaultdict(list, directories())
    for train in trains:
        sources = packet(train)
        tables["trains"].append(sources["train"])
        tables["deploys"] += _deploys(train, evident)
        for name in TABLES:
            tables[name] += [{"train": train.id, **row} for row in sources[name]]
    files = {f"data/{name}.csv": csv_text(rows) for name, rows in tables.items()}
    return files | {"data/last_packet.json": json.dumps(packet(trains[-1]), indent=1) + "\n"}
