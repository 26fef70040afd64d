"""The rules of an episode: packs, tasks, actions, workspace, deployment and events."""
