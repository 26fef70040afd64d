"""The stock journal, held in memory between runs."""

from collections import defaultdict

KEPT_DAYS = 56


class Journal:
    def __init__(self):
        self._days = defaultdict(dict)

    def add(self, rows):
        """A row that comes twice replaces itself."""
        for row in rows:
            days = self._days[row["store"], row["sku"]]
            days[row["date"]] = row
            if len(days) > KEPT_DAYS:
                del days[min(days)]

    def rows(self, store, sku):
        """A line's rows, the oldest first."""
        days = self._days.get((store, sku), {})
        return [days[day] for day in sorted(days)]

    def lines(self):
        return sorted(self._days)
