# fde-gym-canary-grocery-orders-5d83af61
"""Trading under the old ordering rule, and the files that it left behind."""

from collections.abc import Mapping
from datetime import date
from statistics import fmean

from fde_gym.world import Facts, Json, Streams, csv_text

from .fresh_range import LINES
from .shelf import Shelf, polled
from .shoppers import Season, season, wanted

HISTORY_STARTS, HISTORY_DAYS = date(2026, 8, 10), 56


def trade_as_before(
    weeks: Season, length: int, evident: Facts
) -> tuple[list[Shelf], list[dict[str, Json]]]:
    """The shelves after `length` days, with the last night's order still to place; the journal."""
    shelves, journal = [], []
    for (store, line), appetite in weeks.appetite.items():
        usual, case_size = max(1, round(line.rate / line.pack)), line.listed(evident)["case_size"]
        shelf = Shelf(store, line, [0] * (line.life - 1), [usual, usual])
        sales: list[int] = []
        for n in range(length):
            mean, draw = appetite[n]
            row = polled(shelf.trade(weeks.days[n], wanted(mean, draw), evident), draw)
            journal.append(row)
            sales.append(row["sold"] or 0)
            average = fmean(sales[-14:])
            units = average + 0.1 * (average - row["on_hand"])
            shelf.coming.append(max(1, round(units / case_size)))
        shelf.coming.pop()
        shelves.append(shelf)
    return shelves, sorted(journal, key=lambda row: row["date"])


def archive(evident: Facts, streams: Streams) -> Mapping[str, str]:
    weeks = season(HISTORY_STARTS, HISTORY_DAYS, evident, streams)
    _, journal = trade_as_before(weeks, HISTORY_DAYS, evident)
    chance, lines = streams("exports"), {line.sku: line for line in LINES}
    binned = [row for row in journal if row["wasted"] >= 8]
    dockets = [
        {
            "docket": f"WD-{number}",
            "date": row["date"],
            "store": row["store"],
            "sku": row["sku"],
            "supplier": lines[row["sku"]].supplier,
            "units": row["wasted"],
            "finance_code": "WO" if lines[row["sku"]].supplier == "Dales" else "SOR-TENDER",
        }
        for number, row in enumerate(binned, chance.randrange(30_000, 60_000))
    ]
    repeated = [copy for row in journal for copy in [row] * (1 + (chance.random() < 0.01))]
    return {
        "data/journal.csv": csv_text(repeated),
        "data/products.csv": csv_text(line.listed(evident) for line in LINES),
        "data/offers.csv": csv_text(offer.listed() for offer in weeks.offers),
        "data/waste_dockets.csv": csv_text(dockets),
        "data/store_diary.csv": csv_text(diary(weeks.events)),
    }


def diary(events: set[tuple[str, date]]) -> list[dict[str, str]]:
    return [{"store": store, "date": str(day), "code": "ARENA"} for store, day in sorted(events)]
