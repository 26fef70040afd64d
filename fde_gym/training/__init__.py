"""Help for training: a sampler of tasks, and rewards apart from the score."""
