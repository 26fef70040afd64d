"""Help for training: a sampler of tasks, and rewards apart from the score."""

from fde_gym.training.sampler import SampledTasks, TaskSampler, sample_tasks
from fde_gym.training.shaping import ShapedReward, Shaping

__all__ = ["SampledTasks", "ShapedReward", "Shaping", "TaskSampler", "sample_tasks"]
