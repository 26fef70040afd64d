# fde-gym-canary-shift-payroll-4be81d07
"""The pay rules that we believe apply."""

import json
from pathlib import Path

READINGS = {
    "overtime": ("weekly_blend", "daily", "thirty_two"),
    "meals": ("nothing", "premium_hour", "long_shift"),
    "cancellations": ("unpaid", "four_hours", "in_full"),
    "back_dating": ("both_ways", "raises_only", "from_keying"),
    "floor": ("site_minimum", "flat", "household"),
    "kiosks": ("as_punched", "gowning", "paid_break"),
    "leads": ("title_only", "hourly", "per_shift"),
    "voids": ("cascade", "whole_shift"),
    "adjustments": ("added", "restated"),
}


def load_rules():
    """Each rule's possible readings. Where there are several, the worker gets the best of them."""
    held = json.loads(Path(__file__).parents[1].joinpath("beliefs.json").read_text())
    return {rule: [held[rule]] if held.get(rule) else every for rule, every in READINGS.items()}
