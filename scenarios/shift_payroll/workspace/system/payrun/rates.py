"""Hourly rates, by worker and site."""


class RateCard:
    def __init__(self, rows):
        self.current = {}
        for row in sorted(rows, key=lambda row: row["keyed_on"]):
            self.current[row["worker_id"], row["site_id"]] = float(row["hourly"])

    def rate(self, worker_id, site_id):
        try:
            return self.current[worker_id, site_id]
        except KeyError:
            raise LookupError(f"{worker_id} has no rate at {site_id}") from None

    def for_entry(self, entry):
        return self.rate(entry["worker_id"], entry["site_id"])
