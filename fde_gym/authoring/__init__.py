"""For those who write scenarios: admission, and the pack template."""
