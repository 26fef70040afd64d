"""All that a scenario's `world.py` imports."""

from fde_gym.world.deployment import Deployment, JobFailedError, Json, Service
from fde_gym.world.outcome import Breach, Complaint, Outcome
from fde_gym.world.streams import Streams
from fde_gym.world.values import as_list, as_mapping, as_number, csv_text
from fde_gym.world.world import Facts, MilestoneCheck, World

__all__ = [
    "Breach",
    "Complaint",
    "Deployment",
    "Facts",
    "JobFailedError",
    "Json",
    "MilestoneCheck",
    "Outcome",
    "Service",
    "Streams",
    "World",
    "as_list",
    "as_mapping",
    "as_number",
    "csv_text",
]
