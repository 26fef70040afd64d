"""Statistics, plots and pages. It only reads files, and never plays an episode."""
