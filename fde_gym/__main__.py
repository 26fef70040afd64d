"""`python -m fde_gym` is the `fde-gym` command."""

import sys

from fde_gym.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
