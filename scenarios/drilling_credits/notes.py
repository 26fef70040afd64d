# fde-gym-canary-drilling-credits-7c1e94b2
"""What company men type in a downtime report."""

import random
from collections.abc import Mapping

from .records import Cause

# A failure reads the same whoever owns the machine, and whatever the mechanic then finds.
BY_MACHINE: Mapping[str, tuple[str, ...]] = {
    "top_drive": (
        "Top drive failure, replace wash pipe",
        "Repair top drive hyd leak",
        "TD faulted out, troubleshoot VFD w/ electrician",
        "TDS grabber not holding, c/o dies and cylinder",
    ),
    "mud_pump": (
        "Mud pump down, change swab and liner",
        "Repair pump, washed module",
        "Lost pressure, c/o valves and seats on MP",
        "MP knocking, go thru fluid end",
    ),
    "power": (
        "Generator failure, rig blacked out",
        "Repair SCR bay, no power to floor",
        "Blackout. Breaker will not reset",
        "Lost pwr, electrician called out from town",
    ),
    "drawworks": (
        "Drawworks brake failure",
        "Repair drawworks chain",
        "DW encoder fault, cannot move blocks",
    ),
    "bop": (
        "BOP leak on test, replace ram seals",
        "Accumulator failure, will not hold charge",
        "Annular not closing, c/o element",
    ),
    "pipe_handling": (
        "Iron roughneck broke down",
        "Repair catwalk skate",
        "Spinner motor locked up, wait on part",
    ),
    "shaker": ("Shaker motor failure", "Repair shaker basket", "Shkr tripping out, mud over side"),
}

BY_CAUSE: Mapping[Cause, tuple[str, ...]] = {
    "rig_crew": (
        "Short handed, Tolliver crew did not show for tour",
        "W/O Tolliver relief driller",
        "No derrickman on tour, rig crew short",
        "Rig crew short 2 hands, cannot trip",
    ),
    "planned_service": (
        "Slip and cut drill line, service drawworks",
        "Scheduled top drive inspection",
        "Rig service, change oil",
        "Replace worn parts per PM schedule",
    ),
    "downhole_tool": (
        "Mud motor failure, POOH",
        "MWD failure, trip to replace pulser",
        "No signal from tool, pump checked OK, TOOH",
        "RSS not steering, trip for BHA",
    ),
    "hole_problem": (
        "Lost returns, pump LCM pill",
        "Stuck pipe, jar and work string",
        "Tight hole, top drive stalling, back ream",
        "Packed off, circulate clean",
    ),
    "waiting": (
        "W/O cement crew, their pump truck broke down",
        "Wait on casing crew, short handed",
        "W/O wireline, Tolliver crew cleaning rig",
        "WOW, lease road flooded",
    ),
    "stand_down": ("Safety stand-down with both crews", "Stand down, review top drive JSA"),
}

VAGUE = ("Down, see tour sheet", "NPT, details to follow", "Ops suspended, per phone call")

_ENDINGS = ("", "", "", ". Office informed", ". Resume drilling", " (cont'd next tour)", ". TIH")


def typed(rng: random.Random, choices: tuple[str, ...]) -> str:
    """One of the notes, in the habits of whoever was on tour."""
    note = rng.choice(choices) + rng.choice(_ENDINGS)
    return rng.choice((note, note, note.upper(), note.lower()))
