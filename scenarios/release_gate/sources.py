# fde-gym-canary-release-gate-3f8a61d5
"""What the ticket desk, CI, the registry, the review host and operations each have on record."""

import hashlib
from datetime import datetime, timedelta, timezone
from functools import lru_cache

from fde_gym.world import Json

from .estate import SERVICES, TEAMS, directories, leaver, next_team
from .releases import Release, Train

TABLES = (
    *("tickets", "ci_runs", "pushes", "attestations", "signatures"),
    *("reviews", "calendar", "locks", "budgets"),
)
SUMMARIES = (
    *("Paginate the audit export", "Bump base image", "Fix retry storm on 429", "New usage report"),
    *("Drop the v1 endpoint", "Tune connection pool", "Bulk import", "Locale fixes"),
)
Tables = dict[str, list[Json]]


@lru_cache(maxsize=256)
def _before(opens: datetime, hours: int, offset: int = 0) -> str:
    moment = (opens - timedelta(hours=hours)).astimezone(timezone(timedelta(hours=offset)))
    return moment.isoformat(timespec="minutes")


class Records:
    """Writes one release into every source."""

    def __init__(self, release: Release, opens: datetime, tables: Tables) -> None:
        self.release, self.has, self.opens, self.tables = release, release.quirks, opens, tables
        noise = hashlib.sha256(release.id.encode()).hexdigest()
        self.commit, self.other_commit = noise[:8], noise[8:16]
        self.image, self.stray, self.first_build = (
            f"sha256:{noise[n:][:12]}" for n in (16, 28, 40)
        )
        self.pick = int(noise[52:], 16)
        self.team, self.service = release.service.team, release.service.name
        self.tag = f"{self.service}:{release.id[4:]}"
        self.author = TEAMS[self.team][self.pick % 4]

    @property
    def pinned(self) -> str:
        return self.stray if "pin_stale" in self.has else self.image

    @property
    def tagged(self) -> str:
        return self.stray if "tag_moved" in self.has else self.image

    def write(self) -> None:
        self._ticket()
        self._ci()
        self._registry()
        self._review()
        self._calendar()
        self._operations()

    def _add(self, table: str, **row: Json) -> None:
        self.tables[table].append(row)

    def _ago(self, hours: int, offset: int = 0) -> str:
        return _before(self.opens, hours, offset)

    def _ticket(self) -> None:
        has, release = self.has, self.release
        self._add(
            "tickets",
            id=release.id,
            service=self.service,
            summary=SUMMARIES[self.pick // 7 % len(SUMMARIES)],
            kind="security" if "security" in has else ("feature", "fix")[self.pick // 5 % 2],
            author=self.author,
            commit=self.commit,
            tag=self.tag,
            digest=self.pinned,
            cab="pending" if has & {"cab_pending", "unapproved"} else "approved",
            in_freeze="freeze_ticked" in has,
            waiver=f"FX-{self.pick % 9000 + 1000}" if "waiver" in has else "",
            exposure="dark" if "dark" in has else "live",
            migration="migration" in has,
            needs=release.needs,
            points=release.points,
            commitment=release.commitment,
            planned_minutes=release.planned_minutes,
        )

    def _ci(self) -> None:
        results = ["failed"] * ("retried" in self.has) + [
            "failed" if "red" in self.has else "passed"
        ]
        built = self.first_build if "rebuilt" in self.has else self.image
        for attempt, result in enumerate(results, 1):
            self._add(
                "ci_runs",
                commit=self.commit,
                attempt=attempt,
                result=result,
                suite="cached" if "cached" in self.has else "full",
                digest=built if result == "passed" else "",
            )

    def _registry(self) -> None:
        has = self.has
        images = [(self.image, 20, self.other_commit if "wrong_commit" in has else self.commit)]
        if has & {"tag_moved", "pin_stale"}:
            images.append((self.stray, 6 if "tag_moved" in has else 30, self.other_commit))
        signer = next_team(self.team) if "foreign_key" in has else self.team
        for digest, age, commit in images:
            self._add("pushes", tag=self.tag, digest=digest, at=self._ago(age))
            if "unindexed" not in has:
                self._add(
                    "attestations",
                    digest=digest,
                    commit=commit,
                    builder=f"{self.team}-runner" if "own_runner" in has else "hosted",
                    ref=f"hotfix/{self.release.id[-4:]}" if "side_branch" in has else "main",
                )
            if "unsigned" not in has:
                self._add(
                    "signatures",
                    digest=digest,
                    key_id=f"{signer}-{'g2' if 'old_key' in has else 'g3'}",
                    verified="forged" not in has,
                    at=self._ago(age),
                    log_index="" if "unlogged" in has else str(self.pick % 10**7 + age),
                )

    def _review(self) -> None:
        reviewer = TEAMS[self.team][(self.pick + 1) % 4]
        if "outsider" in self.has:
            reviewer = TEAMS[next_team(self.team)][0]
        elif "leaver" in self.has:
            reviewer = leaver(self.team)
        elif "self_review" in self.has:
            reviewer = self.author
        self._add(
            "reviews",
            ticket=self.release.id,
            reviewer=reviewer,
            commit=self.other_commit if "stale_review" in self.has else self.commit,
            state="COMMENTED" if "unapproved" in self.has else "APPROVED",
            at=self._ago(32 + self.pick % 12),
        )

    def _calendar(self) -> None:
        if not self.has & {"calendar", "calendar_over", "calendar_cancelled"}:
            return
        # Read without its offset, an entry that is over in Sydney still seems to be running.
        over = "calendar_over" in self.has
        offset = 10 if over else (-8, 0, 10)[self.pick % 3]
        self._add(
            "calendar",
            service=self.service,
            starts=self._ago(30 if over else (2, 26)[self.pick % 2], offset),
            ends=self._ago(3 if over else -9, offset),
            status="cancelled" if "calendar_cancelled" in self.has else "confirmed",
        )

    def _operations(self) -> None:
        has, service = self.has, self.service
        if has & {"locked", "lock_lifted", "lock_lapsed"}:
            hours = 8 if "lock_lapsed" in has else 24
            self._add("locks", service=service, command="lock", at=self._ago(14), ttl_hours=hours)
        if "lock_lifted" in has:
            self._add("locks", service=service, command="unlock", at=self._ago(5), ttl_hours=0)
        short = -(self.pick % 30) - 1
        if "budget_back" in has:
            self._add("budgets", service=service, at=self._ago(25), left_pct=short)
        left = short if "budget_spent" in has else self.pick % 80 + 3
        self._add("budgets", service=service, at=self._ago(1), left_pct=left)


def packet(train: Train) -> dict[str, Json]:
    """The argument of the entry point."""
    tables: Tables = {name: [] for name in TABLES}
    for release in train.releases:
        Records(release, train.opens, tables).write()
    # The registry lists by digest, so the order of its rows says nothing about time.
    tables["pushes"].sort(key=lambda push: push["digest"])
    window = {"id": train.id, "opens": _before(train.opens, 0), "minutes": train.minutes}
    services = {s.name: s for s in (*SERVICES, *(release.service for release in train.releases))}
    return {"train": window, **tables, **directories(services.values())}
