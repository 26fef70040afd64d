"""Judges how an agent worked, from its episode's record. See docs/process.md."""

from fde_gym.analysis.process.judge import ProcessJudge

__all__ = ["ProcessJudge"]
