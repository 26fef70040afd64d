"""The rate cards that Procurement exports, by carrier and lane."""


class RateBook:
    def __init__(self, rows):
        self._cards = {}
        for row in sorted(rows, key=lambda row: row["amendment"]):
            self._cards.setdefault((row["carrier"], row["lane"]), []).append(row)

    def lookup(self, carrier, lane):
        """The lane's card, or None if the carrier has no rate there."""
        cards = self._cards.get((carrier, lane))
        return cards[0] if cards else None

    def lanes(self, carrier):
        return sorted(lane for code, lane in self._cards if code == carrier)

    def __len__(self):
        return len(self._cards)
