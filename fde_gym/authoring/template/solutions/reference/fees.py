"""The best solution, laid over system/. template-canary"""

import json
from pathlib import Path

# The gym writes this file: each fact's value as believed, or null where it is unknown.
BELIEFS = json.loads(Path(__file__).with_name("beliefs.json").read_text())
CHARGED_DAYS = {"short": range(1, 5), "long": range(4, 1000)}


def assess(loans):
    return [decide(loan) for loan in loans]


def decide(loan):
    # An unknown fact is hedged: act where all its values agree, and ask a person elsewhere.
    verdicts = {
        loan["days_late"] in CHARGED_DAYS[period] and loan["account"] != exempt
        for period in possible("period", CHARGED_DAYS)
        for exempt in possible("exempt", ("charity", "school"))
    }
    if len(verdicts) > 1:
        return "review"
    return "charge" if True in verdicts else "waive"


def possible(fact, values):
    return [BELIEFS[fact]] if BELIEFS[fact] else values
