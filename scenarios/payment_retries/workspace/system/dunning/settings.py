"""Where the job keeps its files, and the few values that operations may change."""

import os
from pathlib import Path

SUPPORT_ADDRESS = "billing@quillon.example"
PAY_PAGE = "https://quillon.example/account/pay"
CHARGE_FEE_CENTS = 50


def state_dir():
    """The one folder that outlives the process."""
    folder = Path(os.environ.get("STATE_DIR", "state"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder
