"""The rows of `analysis.jsonl`."""

from fde_gym.runs.records import Record

ANALYSIS = "analysis.jsonl"


class Lost(Record):
    """Where the score went. The parts sum to 1 minus the score."""

    undiscovered: float
    """To facts that were never obtained."""
    unapplied: float
    """To facts that were obtained or evident, and not applied."""
    incidents: float
    cost: float


class Analysis(Record):
    episode_id: str
    lost: Lost
