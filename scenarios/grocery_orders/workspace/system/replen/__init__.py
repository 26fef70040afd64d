"""Fernhill fresh replenishment."""
