# fde-gym-canary-release-gate-3f8a61d5
"""Why a release is pulled back, and what it takes and earns, under each value of the facts."""

from dataclasses import replace

from fde_gym.world import Facts

from .releases import Release

ALWAYS = {
    "signing": {"unsigned", "forged"},
    "provenance": {"wrong_commit"},
    "approval": {"unapproved"},
    "test_signal": {"red"},
}
RULED_OUT = {
    "signing": {"in_date": {"old_key"}, "logged": {"unlogged"}, "own_team": {"foreign_key"}},
    "provenance": {
        "tested_bytes": {"rebuilt"},
        "hosted_builder": {"own_runner"},
        "main_branch": {"side_branch"},
    },
    "approval": {
        "board": {"cab_pending"},
        "exact_commit": {"stale_review", "self_review"},
        "owning_team": {"outsider", "leaver", "self_review"},
    },
    "deployed_image": {"pin": {"pin_stale"}, "tag": {"tag_moved"}},
    "test_signal": {"retries": {"retried"}, "cache": {"cached"}},
    "freeze": {"calendar": {"calendar"}, "locks": {"locked"}, "budget": {"budget_spent"}},
}
LET_THROUGH = {"security_fixes": "security", "waivers": "waiver", "dark_launches": "dark"}
WEIGHTED = {"contracts": "MSA", "renewals": "RNW", "launches": "LCH"}
WEIGHT = 5
PACE = {
    "aspen_fast": {"aspen": 0.5, "birch": 3},
    "birch_fast": {"birch": 0.5, "cedar": 3},
    "cedar_fast": {"cedar": 0.5, "aspen": 3},
}


def as_run(release: Release, facts: Facts) -> Release:
    """The release with the points that Product counts, and the minutes that its pool takes."""
    weight = WEIGHT if release.commitment == WEIGHTED[facts["commitments"]] else 1
    pace = PACE[facts["pools"]].get(release.service.pool, 1)
    return replace(release, points=release.points * weight, minutes=release.minutes * pace)


def breaks(release: Release, fact: str, value: str) -> bool:
    return not release.quirks.isdisjoint(RULED_OUT[fact][value] | ALWAYS.get(fact, set()))


def faults(release: Release, facts: Facts) -> list[str]:
    """The facts whose rules the release breaks."""
    exempt = LET_THROUGH[facts["audit_letter"]] in release.quirks
    return [
        fact
        for fact in RULED_OUT
        if breaks(release, fact, facts[fact]) and not (fact == "freeze" and exempt)
    ]
