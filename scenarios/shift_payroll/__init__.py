# fde-gym-canary-shift-payroll-4be81d07
"""The `shift-payroll` scenario."""
