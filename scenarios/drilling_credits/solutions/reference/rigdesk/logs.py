# fde-gym-canary-drilling-credits-7c1e94b2
"""One rig's month: its reports, joined by time to its work orders, holds and safety cards."""

import re
from collections import defaultdict
from datetime import datetime, timedelta

from rigdesk.times import parse

FAILED = {"fail", "failure", "breakdown"}
CARD_LEAD = timedelta(hours=1)


class RigLog:
    def __init__(self, rig):
        self.rig = rig
        self.events = defaultdict(list)
        self.orders = []
        self.holds = []
        self.cards = []

    def standing_report(self, event_id, rule):
        revisions = self.events[event_id]
        if rule == "countersigned":
            revisions = [row for row in revisions if row["countersigned"] == "Y"] or revisions
        return max(revisions, key=lambda row: int(row["revision"]))

    def ended_before(self, report, within, rule):
        """The report of a stop that ended shortly before this one began, if there is one."""
        others = (self.standing_report(event_id, rule) for event_id in self.events)
        start = report["start"]
        return next((other for other in others if start - within <= other["end"] <= start), None)

    def failure_during(self, report, order_times):
        """The failure's work order that was opened during the event, on the rig's clock."""
        offset = timedelta(hours=int(self.rig["utc_offset_hours"]))
        for order in self.orders:
            in_utc = order_times == "tablet_utc" and order["entered_on"] == "tablet"
            shift = offset if in_utc else timedelta()
            if order["failed"] and report["start"] <= order["opened"] + shift <= report["end"]:
                return {**order, "closed": order["closed"] + shift}
        return None

    def holds_during(self, report, kind):
        return sorted(
            (hold["start"], hold["end"])
            for hold in self.holds
            if hold["kind"] == kind
            and hold["start"] < report["end"]
            and hold["end"] > report["start"]
        )

    def cards_during(self, report):
        earliest = report["start"] - CARD_LEAD
        return [card for card in self.cards if earliest <= card["logged"] <= report["end"]]


def rig_logs(packet):
    logs = {_number(rig["rig"]): RigLog(rig) for rig in packet["rigs"]}
    assets = {asset["asset_tag"]: asset for asset in packet["assets"]}
    for row in packet["reports"]:
        report = _timed(row, "start", "end", "notified_at")
        logs[_number(row["rig"])].events[row["event_id"]].append(report)
    for row in packet["work_orders"]:
        order = _timed(row, "opened", "closed") | assets[row["asset_tag"]]
        order["failed"] = row["finding"].lower() in FAILED
        logs[_number(order["rig"])].orders.append(order)
    for row in packet["holds"]:
        logs[_number(row["rig"])].holds.append(_timed(row, "start", "end"))
    for row in packet["hse_cards"]:
        logged = datetime.strptime(row["logged"], "%m/%d/%Y %H:%M")
        logs[_number(row["rig"])].cards.append({**row, "logged": logged})
    return list(logs.values())


def _number(rig_name):
    return re.sub(r"\D", "", rig_name)


def _timed(row, *columns):
    return row | {column: parse(row[column]) if row[column] else None for column in columns}
