# fde-gym-canary-release-gate-3f8a61d5
"""Sets each ticket against the other sources, under every reading of the rules still open."""

import json
from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path

READINGS = {
    "signing": ("in_date", "logged", "own_team"),
    "provenance": ("tested_bytes", "hosted_builder", "main_branch"),
    "approval": ("board", "exact_commit", "owning_team"),
    "freeze": ("calendar", "locks", "budget"),
    "audit_letter": ("security_fixes", "waivers", "dark_launches"),
    "deployed_image": ("pin", "tag"),
    "test_signal": ("retries", "cache"),
    "pools": ("aspen_fast", "birch_fast", "cedar_fast"),
    "commitments": ("contracts", "renewals", "launches"),
}
JOINED_ON = {
    "ci_runs": "commit",
    "pushes": "tag",
    "attestations": "digest",
    "signatures": "digest",
    "reviews": "ticket",
    "calendar": "service",
    "locks": "service",
    "budgets": "service",
    "services": "service",
    "roster": "person",
    "keys": "key_id",
}
moment = datetime.fromisoformat


def open_readings():
    beliefs = json.loads((Path(__file__).parents[1] / "beliefs.json").read_text())
    return {
        rule: [value for value in values if value == beliefs.get(rule)] or values
        for rule, values in READINGS.items()
    }


def newest(rows):
    return max(rows, key=lambda row: moment(row["at"]), default=None)


class Audit:
    def __init__(self, packet, readings):
        self.readings = readings
        self.opens = moment(packet["train"]["opens"])
        self.rows = {table: defaultdict(list) for table in JOINED_ON}
        for table, column in JOINED_ON.items():
            for row in packet[table]:
                self.rows[table][row[column]].append(row)

    def service(self, ticket):
        return self.rows["services"][ticket["service"]][0]

    def verdict(self, ticket):
        """`go`, `hold`, or `unsure` when a record or a rule that would settle it is missing."""
        believed = self.readings
        images = [self.image(ticket, rule) for rule in believed["deployed_image"]]
        answers = [
            {self.tested(ticket, rule) for rule in believed["test_signal"]},
            {self.approved(ticket, rule) for rule in believed["approval"]},
            {self.signed(ticket, i, rule) for i in images for rule in believed["signing"]},
            {self.traced(ticket, i, rule) for i in images for rule in believed["provenance"]},
            {
                self.exempt(ticket, way) or not self.frozen(ticket["service"], rule)
                for rule in believed["freeze"]
                for way in believed["audit_letter"]
            },
        ]
        if {False} in answers:
            return "hold"
        return "go" if all(answer == {True} for answer in answers) else "unsure"

    def image(self, ticket, rule):
        push = newest(self.rows["pushes"][ticket["tag"]]) if rule == "tag" else None
        return (push or ticket)["digest"]

    def tested(self, ticket, rule):
        runs = sorted(self.rows["ci_runs"][ticket["commit"]], key=lambda run: run["attempt"])
        if not runs or runs[-1]["result"] != "passed":
            return False
        return runs[0]["result"] == "passed" if rule == "retries" else runs[-1]["suite"] == "full"

    def approved(self, ticket, rule):
        if rule == "board":
            return ticket["cab"] == "approved"
        reviews = [
            review
            for review in self.rows["reviews"][ticket["id"]]
            if review["state"] == "APPROVED" and review["reviewer"] != ticket["author"]
        ]
        if rule == "exact_commit":
            return any(review["commit"] == ticket["commit"] for review in reviews)
        return any(
            stay["team"] == self.service(ticket)["team"]
            and stay["joined"] <= review["at"][:10] < (stay["left"] or "9999")
            for review in reviews
            for stay in self.rows["roster"][review["reviewer"]]
        )

    def signed(self, ticket, image, rule):
        return any(
            {
                "in_date": signature["at"][:10] < key["retires_on"],
                "logged": signature["log_index"] != "",
                "own_team": key["team"] == self.service(ticket)["team"],
            }[rule]
            for signature in self.rows["signatures"][image]
            if signature["verified"]
            for key in self.rows["keys"][signature["key_id"]]
        )

    def traced(self, ticket, image, rule):
        """None while the registry has not indexed the attestation."""
        if not self.rows["attestations"][image]:
            return None
        origin = self.rows["attestations"][image][0]
        if origin["commit"] != ticket["commit"]:
            return False
        if rule == "tested_bytes":
            return any(run["digest"] == image for run in self.rows["ci_runs"][ticket["commit"]])
        return (
            origin["builder"] == "hosted" if rule == "hosted_builder" else origin["ref"] == "main"
        )

    def frozen(self, service, rule):
        if rule == "calendar":
            return any(
                moment(entry["starts"]) <= self.opens < moment(entry["ends"])
                for entry in self.rows["calendar"][service]
                if entry["status"] == "confirmed"
            )
        last = newest(self.rows["locks" if rule == "locks" else "budgets"][service])
        if last is None:
            return False
        if rule == "budget":
            return last["left_pct"] < 0
        lapses = moment(last["at"]) + timedelta(hours=last["ttl_hours"])
        return last["command"] == "lock" and lapses > self.opens

    @staticmethod
    def exempt(ticket, way):
        if way == "waivers":
            return bool(ticket["waiver"])
        return (
            ticket["exposure"] == "dark" if way == "dark_launches" else ticket["kind"] == "security"
        )
