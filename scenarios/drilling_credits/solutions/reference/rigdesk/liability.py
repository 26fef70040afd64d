# fde-gym-canary-drilling-credits-7c1e94b2
"""How many of an event's hours are Tolliver's, before the repair allowance."""

import re
from datetime import time, timedelta
from itertools import product

from rigdesk.times import hours_between, parse

CONTRACTOR = "Tolliver"
PUMP_LIMIT_PSI = 4200
CREW_SHORT = re.compile(r"rig crew short|tolliver (crew did not show|relief)", re.IGNORECASE)
UNCLEAR = re.compile(r"see tour sheet|details to follow|per phone call", re.IGNORECASE)
# Both come from the joint review's verdicts on past stops that had no explanation.
RELAPSE_WITHIN = timedelta(hours=12)
TOUR_CHANGES = (time(6), time(18))
SAFETY_CARDS = {
    "stop_work": ("kind", "SWA"),
    "crew_raised": ("raised_by", CONTRACTOR),
    "high_potential": ("potential", "high"),
}


def possible_hours(log, event_id, terms):
    """The event's countable hours under each reading of the terms."""
    for revision, order_times in product(terms["revision"], terms["order_times"]):
        report = log.standing_report(event_id, revision)
        order = machine = log.failure_during(report, order_times)
        if order:
            theirs = order["owner"] == CONTRACTOR
        elif not UNCLEAR.search(report["note"]):
            theirs = bool(CREW_SHORT.search(report["note"]))
        elif earlier := log.ended_before(report, RELAPSE_WITHIN, revision):
            machine = log.failure_during(earlier, order_times)
            theirs = bool(machine) and machine["owner"] == CONTRACTOR
        else:
            theirs = True
            if report["start"].time() not in TOUR_CHANGES:
                yield 0.0  # It could be anybody's.
        if not theirs:
            yield 0.0
            continue
        safety = [_is_safety_stop(log, report, rule) for rule in terms["safety_stop"]]
        carved = [_is_carved_out(log, report, machine, rule) for rule in terms["side_letter"]]
        if any(safety) or any(carved):
            yield 0.0
        if not all(safety) and not all(carved):
            for clock, holds in product(terms["clock"], terms["holds"]):
                yield _hours(log, report, order, clock, holds)


def _is_safety_stop(log, report, rule):
    column, value = SAFETY_CARDS[rule]
    return any(card[column] == value for card in log.cards_during(report))


def _is_carved_out(log, report, machine, rule):
    kind = machine["kind"] if machine else None
    if rule == "hard_run_pumps":
        return kind == "mud_pump" and int(report["spp_psi"]) > PUMP_LIMIT_PSI
    if rule == "grid_power":
        since = log.rig["highline_from"]
        return kind == "power" and bool(since) and parse(since) <= report["start"]
    return rule == "top_drives" and kind == "top_drive"


def _hours(log, report, order, clock, holds):
    if holds == "operator_voids" and log.holds_during(report, "operator"):
        return 0.0
    start, end = report["start"], report["end"]
    if clock == "from_notice":
        start = max(start, report["notified_at"] or end)
    if clock == "until_repaired" and order:
        end = min(end, order["closed"])
    hours = 0.0
    if holds == "weather_deducted":
        for begins, ends in log.holds_during(report, "weather"):
            hours += hours_between(start, min(begins, end))
            start = max(start, ends)
    return hours + hours_between(start, end)
