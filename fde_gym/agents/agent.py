"""Turns what a user types after `--agent` into an agent."""

from dataclasses import dataclass

from fde_gym.agents.scripted import STRATEGIES, strategy_named
from fde_gym.agents.seat import Play, Seat, Usage
from fde_gym.agents.visit import Visit
from fde_gym.engine.episode import Episode
from fde_gym.engine.errors import UsageError, unknown


@dataclass(frozen=True)
class Agent:
    label: str
    spec: str
    play: Play
    scripted: bool


def load_agent(text: str) -> Agent:
    """`text` is `SPEC` or `LABEL=SPEC`."""
    label, _, spec = text.partition("=") if "=" in text else (text, "", text)
    if not label.strip():
        raise UsageError(f"the agent {text!r} has no label; write SPEC or LABEL=SPEC")
    if (strategy := strategy_named(spec)) is None:
        raise unknown("agent", spec, [*STRATEGIES, "asker-K"])
    return Agent(label, spec, lambda seat: strategy(Visit(seat)), scripted=True)


def play_episode(agent: Agent, episode: Episode) -> Usage:
    """Let the agent play, and see that the episode ends."""
    usage = agent.play(Seat(episode))
    episode.stop()
    return usage or Usage()
