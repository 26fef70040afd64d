# fde-gym-canary-drilling-credits-7c1e94b2
"""The terms that we believe apply. An unknown term keeps all of its possible values."""

import json
from pathlib import Path

POSSIBLE = {
    "allowance": ("per_event", "threshold", "monthly_pool"),
    "clock": ("whole_stop", "from_notice", "until_repaired"),
    "side_letter": ("rates_only", "top_drives", "hard_run_pumps", "grid_power"),
    "holds": ("ignored", "weather_deducted", "operator_voids"),
    "safety_stop": ("stop_work", "crew_raised", "high_potential"),
    "revision": ("latest", "countersigned"),
    "order_times": ("local", "tablet_utc"),
}


def believed():
    beliefs = json.loads((Path(__file__).parent.parent / "beliefs.json").read_text())
    return {
        term: (beliefs[term],) if beliefs.get(term) in values else values
        for term, values in POSSIBLE.items()
    }
