"""Weekly payroll for Piñon Staffing."""
