"""Audits carrier invoices and prepares the fortnightly payment run."""
