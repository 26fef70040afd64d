# corner-shop-canary-5d1e
import json
from pathlib import Path

BELIEFS = json.loads(Path(__file__).with_name("beliefs.json").read_text())
DAYS = {"short": 14, "long": 30}


def decide(requests):
    return [decide_one(request) for request in requests]


def decide_one(request):
    if BELIEFS["receipt"] is None:
        return "ask"
    if request["receipt"] != BELIEFS["receipt"] or request["item"] == BELIEFS["medicine"]:
        return "refuse"
    if request["item"] != "soap" and BELIEFS["medicine"] is None:
        return "ask"
    if request["days"] <= 14:
        return "refund"
    if BELIEFS["window"] is None:
        return "ask"
    return "refund" if request["days"] <= DAYS[BELIEFS["window"]] else "refuse"
