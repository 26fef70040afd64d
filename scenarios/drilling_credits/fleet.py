# fde-gym-canary-drilling-credits-7c1e94b2
"""The rigs under contract, and who owns each machine on them."""

import random

from .records import CONTRACTOR, Asset, Rig

RIGS = 20

# Each machine's tag, its kind, and the chance that someone other than the contractor owns it.
_MACHINES = (
    ("TD1", "top_drive", 0.05),
    ("MP1", "mud_pump", 0.0),
    ("MP2", "mud_pump", 0.0),
    ("MP3", "mud_pump", 0.5),
    ("PW1", "power", 0.0),
    ("DW1", "drawworks", 0.0),
    ("BP1", "bop", 0.3),
    ("PH1", "pipe_handling", 0.2),
    ("SH1", "shaker", 0.6),
)
_OTHER_OWNERS = ("Caprock Ridge", "Mesa Rentals")
_HIGHLINE_FROM = ("", "", "", "2025-11-01", "2026-06-01", "2026-12-01", "2027-02-01")


def fleet(rng: random.Random) -> list[Rig]:
    return [_rig(rng, number) for number in sorted(rng.sample(range(101, 190), RIGS))]


def _rig(rng: random.Random, number: int) -> Rig:
    assets = tuple(
        Asset(
            tag=f"{number}-{tag}",
            kind=kind,
            owner=rng.choice(_OTHER_OWNERS) if rng.random() < rented else CONTRACTOR,
        )
        for tag, kind, rented in _MACHINES
    )
    return Rig(
        name=f"T-{number}",
        day_rate=rng.randrange(27_000, 38_001, 600),
        utc_offset=rng.choice((-6, -6, -7)),
        highline_from=rng.choice(_HIGHLINE_FROM),
        assets=assets,
    )
