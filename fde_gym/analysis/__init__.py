"""Replays records, to learn what a score alone does not tell."""
