"""Agents: functions that play an episode from a seat."""

from fde_gym.agents.agent import Agent, load_agent, play_episode
from fde_gym.agents.seat import Play, Seat, Usage

__all__ = ["Agent", "Play", "Seat", "Usage", "load_agent", "play_episode"]
