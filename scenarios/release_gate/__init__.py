# fde-gym-canary-release-gate-3f8a61d5
"""The `release-gate` scenario."""
