"""Back-office jobs for the drilling group."""
