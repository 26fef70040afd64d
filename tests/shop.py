"""Moves in `corner-shop`, the tiny pack whose numbers can be worked out by hand.

On `base` the untouched system earns 30 and the reference 50, so each kind of request that is
decided rightly, 10 requests, is an uplift of 0.5.
"""

import shutil
from pathlib import Path

from fde_gym import Episode

SHOP = Path(__file__).parent / "packs" / "corner_shop"
BASE = "corner-shop/base"

WINDOW = "What is the time limit for refunds?"
MEDICINE = "Which medicines can be refunded?"
RECEIPT = "What kind of receipt do we accept?"
LEASE = "What is happening with the lease?"

RIGHT = "r['days'] <= 14 and r['receipt'] == 'paper' and r['item'] != 'pills'"
SUBMIT = {"type": "submit"}


def say(to, text):
    return {"type": "message", "to": to, "text": text}


def wait(hours):
    return {"type": "wait", "hours": hours}


def shell(command):
    return {"type": "shell", "command": command}


def write(content, path="system/refunds.py"):
    return {"type": "write_file", "path": path, "content": content}


def refund_if(condition):
    return write(
        f"def decide(requests):\n"
        f"    return ['refund' if {condition} else 'refuse' for r in requests]\n"
    )


def play(*actions, task=BASE, level="L3", **options):
    """The result after the actions and a submit."""
    with Episode(task, level, **options) as episode:
        for action in actions:
            episode.step(action)
        if episode.result is None:
            episode.step(SUBMIT)
        return episode.result


def altered_copy(folder, changes, source=SHOP):
    """A copy of a pack, in which `changes[path]` is new text or a pair of old and new."""
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("__pycache__"))
    for path, change in changes.items():
        file = folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(change, str):
            assert change[0] in file.read_text()
            change = file.read_text().replace(*change)
        file.write_text(change)
    return folder
