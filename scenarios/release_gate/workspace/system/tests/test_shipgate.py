import unittest
from datetime import date

from shipgate import announce, registry, scorecard, tickets
from shipgate.gate import decide

ID, TAG, IMAGE, AT = "CHG-26090101", "search-api:26090101", "sha256:aa11", "2026-08-31T18:00+00:00"


def packet():
    ticket = {
        "id": ID,
        "service": "search-api",
        "summary": "Typo",
        "kind": "fix",
        "author": "kosei",
    }
    ticket |= {"commit": "c0ffee", "tag": TAG, "digest": IMAGE, "cab": "approved", "waiver": ""}
    ticket |= {"in_freeze": False, "exposure": "live", "migration": False, "needs": ""}
    run = {"commit": "c0ffee", "attempt": 1, "result": "passed", "suite": "full", "digest": IMAGE}
    signature = {"digest": IMAGE, "key_id": "k", "verified": True, "at": AT, "log_index": "7"}
    review = {"ticket": ID, "reviewer": "jtanaka", "commit": "c0ffee", "state": "APPROVED"}
    return {
        "train": {"id": "T-20260901", "opens": "2026-09-01T14:00+00:00", "minutes": 130},
        "tickets": [ticket | {"points": 3, "planned_minutes": 10}],
        "ci_runs": [run],
        "pushes": [{"tag": TAG, "digest": IMAGE, "at": AT}],
        "attestations": [{"digest": IMAGE, "commit": "c0ffee", "builder": "hosted", "ref": "main"}],
        "signatures": [signature],
        "reviews": [review | {"at": AT}],
        "calendar": [],
        "locks": [],
        "budgets": [{"service": "search-api", "at": AT, "left_pct": 40}],
        "services": [
            {"service": "search-api", "team": "search", "strategy": "canary", "replicas": 8}
        ],
        "roster": [{"person": "jtanaka", "team": "search", "joined": "2024-03-01", "left": ""}],
        "keys": [{"key_id": "k", "team": "search", "retires_on": "2028-08-31"}],
    }


class ShipgateTest(unittest.TestCase):
    def test_a_release_in_good_order_ships(self):
        self.assertEqual(decide(packet())["ship"], [ID])

    def test_the_post_gives_the_planned_start(self):
        self.assertIn(f"14:00 {ID}", announce.post(packet(), {"ship": [ID], "check": []}))

    def test_lint_finds_an_empty_commit(self):
        self.assertEqual(tickets.lint(packet()["tickets"][0] | {"commit": ""}), ["commit is empty"])

    def test_a_key_is_due_sixty_days_ahead(self):
        self.assertEqual(registry.keys_due(packet(), date(2028, 8, 1)), ["k"])

    def test_a_cut_off_deploy_is_not_a_failure(self):
        deploys = [{"train": "T", "outcome": o} for o in ("healthy", "rolled_back", "cut_off")]
        self.assertEqual(scorecard.figures(deploys)["change failure %"], 50)
