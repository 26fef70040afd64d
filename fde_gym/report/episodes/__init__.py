"""A page for each episode, and their index."""
