"""FDE Gym."""
