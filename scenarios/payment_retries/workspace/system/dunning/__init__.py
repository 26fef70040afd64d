"""Recovery of failed membership renewals."""
