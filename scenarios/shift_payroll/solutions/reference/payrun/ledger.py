# fde-gym-canary-shift-payroll-4be81d07
"""What must outlive a pay run: every entry, each week's price, and each worker's debt."""

import json
import os
from pathlib import Path


class Ledger:
    """A journal with a line for each run, so that a run writes only what it changed."""

    def __init__(self):
        self.path = Path(os.environ["STATE_DIR"]) / "journal.jsonl"
        self.trails, self.shift_of, self.weeks = {}, {}, {}
        self.priced, self.debts, self.rates_seen = {}, {}, {}
        if self.path.exists():
            for line in self.path.read_text().splitlines():
                run = json.loads(line)
                for week, entry in run["entries"]:
                    self.file(entry, week)
                self.priced.update(run["priced"])
                self.debts, self.rates_seen = run["debts"], run["rates_seen"]

    def file(self, entry, week):
        """Put an entry on its shift's trail, and return the week that the shift belongs to."""
        if entry["kind"] == "SHIFT":
            root = entry["entry_id"]
            self.weeks.setdefault(entry["worker_id"], {}).setdefault(week, []).append(root)
        else:
            root, week = self.shift_of[entry["ref"]]
        self.shift_of[entry["entry_id"]] = root, week
        self.trails.setdefault(root, []).append(entry)
        return week

    def commit(self, entries, priced):
        self.priced.update(priced)
        run = {"entries": entries, "priced": priced}
        with self.path.open("a") as journal:
            print(
                json.dumps({**run, "debts": self.debts, "rates_seen": self.rates_seen}),
                file=journal,
            )
