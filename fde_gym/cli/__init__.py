"""The `fde-gym` command: a file for each subcommand."""
