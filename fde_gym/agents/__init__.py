"""Agents: functions that play an episode from a seat."""

from fde_gym.agents.agent import Agent, load_agent, play_episode
from fde_gym.agents.errors import AccountError, ProviderError
from fde_gym.agents.roster import load_agents
from fde_gym.agents.seat import Play, Seat, Usage

__all__ = [
    "AccountError",
    "Agent",
    "Play",
    "ProviderError",
    "Seat",
    "Usage",
    "load_agent",
    "load_agents",
    "play_episode",
]
