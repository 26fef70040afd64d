"""Runs whose records the real engine wrote, in the tiny pack."""

from fde_gym import Episode
from fde_gym.runs.records import Row
from tests.runs.made_up import cell
from tests.shop import BASE


def add_episode(run, *actions, error=None, **place):
    """Plays the actions into the run. With an `error`, they must not end the episode."""
    where = cell(task=BASE, **place)
    with Episode(BASE, "L3", record=run.episode_folder(where.default_id)) as episode:
        for action in actions:
            episode.step(action)
        row = Row.of(where, error=error, result=None if error else episode.result, seconds=1)
    run.append(row)
    return row
