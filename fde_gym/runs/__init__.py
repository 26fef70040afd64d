"""Plans, executes and stores many episodes."""
