# fde-gym-canary-grocery-orders-5d83af61
"""One line in one store: deliveries in, the oldest units sold first, and the rest binned."""

from dataclasses import dataclass, field
from datetime import date

from fde_gym.world import Facts, Json

from .fresh_range import Line

OPENS, TRADING_MINUTES = 7 * 60, 15 * 60


@dataclass
class Shelf:
    store: str
    line: Line
    units: list[int]
    """By trading days left, the oldest first."""
    coming: list[int] = field(default_factory=list)
    """The cases ordered for each of the next mornings."""

    def copy(self) -> "Shelf":
        return Shelf(self.store, self.line, list(self.units), list(self.coming))

    def trade(self, day: date, demand: int, evident: Facts) -> dict[str, Json]:
        """Run a day, and give its row of the stock journal."""
        received = self.coming.pop(0) * self.line.pack
        units, unmet = [*self.units, received], demand
        for age, held in enumerate(units):
            if held >= unmet:
                units[age], unmet = held - unmet, 0
                break
            units[age], unmet = 0, unmet - held
        wasted, self.units = units[0], units[1:]
        sold = demand - unmet
        # Shoppers come evenly through the day, so the last one served dates a sell-out.
        hour, minute = divmod(OPENS + TRADING_MINUTES * sold // (demand + 1), 60)
        invoiced = self.coming[0] * self.line.pack if evident["book_stock"] == "with_due" else 0
        return {
            "date": day.isoformat(),
            "store": self.store,
            "sku": self.line.sku,
            "received": received,
            "sold": sold,
            "last_sale": f"{hour:02}:{minute:02}" if sold else None,
            "wasted": wasted,
            "on_hand": sum(self.units) + invoiced,
            "due_cases": self.coming[0],
        }


def polled(row: dict[str, Json], draw: float) -> dict[str, Json]:
    """The row as head office gets it: about one in seventy has lost its till figures."""
    lost = int(abs(draw) * 1e6) % 70 == 0
    return {**row, "sold": None, "last_sale": None} if lost else row
