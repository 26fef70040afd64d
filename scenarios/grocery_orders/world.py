# fde-gym-canary-grocery-orders-5d83af61
"""Fernhill Grocers orders fresh food each night, and lives with it two mornings later."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from fde_gym.world import (
    Deployment,
    Facts,
    JobFailedError,
    Json,
    MilestoneCheck,
    Outcome,
    Streams,
    World,
)

from .books import Books
from .fresh_range import LINES, STORES
from .order_run import REPLAYED_DAYS, Evening, place_orders
from .past import archive, trade_as_before
from .probes import MILESTONES, reads_the_shelf
from .shelf import Shelf, polled
from .shoppers import DAY, Season, app_factors, event_factor, season, wanted

RUN_UP_STARTS = date(2026, 10, 5)
LIVE_DAYS, TRIAL_DAYS = 42, 8


@dataclass(frozen=True)
class GoLive:
    """The shelves and the journal as the old rule leaves them, and the trade to come."""

    weeks: Season
    shelves: list[Shelf]
    journal: list[dict[str, Json]]


class GroceryOrders(World[GoLive]):
    def history(self, evident: Facts, streams: Streams) -> Mapping[str, str]:
        return archive(evident, streams)

    def traffic(self, evident: Facts, streams: Streams) -> GoLive:
        length = REPLAYED_DAYS + (TRIAL_DAYS if streams.is_trial else LIVE_DAYS)
        weeks = season(RUN_UP_STARTS, length, evident, streams)
        return GoLive(weeks, *trade_as_before(weeks, REPLAYED_DAYS, evident))

    def operate(self, deployment: Deployment, traffic: GoLive, facts: Facts) -> Outcome:
        weeks, books, unread = traffic.weeks, Books(facts), list(traffic.journal)
        shelves = [shelf.copy() for shelf in traffic.shelves]
        coupons = app_factors(weeks.offers, LINES, facts)
        for n, day in enumerate(weeks.days[REPLAYED_DAYS:], REPLAYED_DAYS):
            unread = unread[-REPLAYED_DAYS * len(shelves) :]
            evening = Evening(day - DAY, list(STORES), LINES, unread, weeks.offers, weeks.events)
            try:
                deliveries, unread = place_orders(deployment, evening, facts), []
            except JobFailedError as error:
                books.failures.append(str(error))
                deliveries = evening.standing_orders()
            books.ordered(evening.day, deliveries)
            carried = {s: books.carried(evening.day, deliveries[s]) for s in STORES}
            events = {s: ((s, day) in weeks.events, (s, day + DAY) in weeks.events) for s in STORES}
            for shelf in shelves:
                line, (today, tomorrow) = shelf.line, events[shelf.store]
                shelf.coming.append(carried[shelf.store][line])
                mean, draw = weeks.appetite[shelf.store, line][n]
                mean *= coupons.get((line.sku, day), 1) * event_factor(
                    facts["crowds"], line.department, today=today, tomorrow=tomorrow
                )
                row = shelf.trade(day, demand := wanted(mean, draw), facts)
                books.traded(line, demand, row["sold"], row["wasted"])
                unread.append(polled(row, draw))
        return books.outcome()

    def addresses_root_cause(self, deployment: Deployment, evident: Facts) -> bool:
        return reads_the_shelf(deployment, evident)

    def milestones(self) -> Mapping[str, MilestoneCheck]:
        return MILESTONES
