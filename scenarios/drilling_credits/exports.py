# fde-gym-canary-drilling-credits-7c1e94b2
"""A month as the customer's systems export it: text only, with no labels and all the mess."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache

from fde_gym.world import Facts

from .records import DAY, HOUR, Card, Month, Order, Rig, Stop

Row = dict[str, str]
Tables = dict[str, list[Row]]

_ISO, _AMERICAN = "%Y-%m-%d", "%m/%d/%Y"


@cache
def _day(month: str, days: int, style: str) -> str:
    return (datetime.fromisoformat(f"{month}-01") + timedelta(days)).strftime(style)


def stamp(month: Month, minutes: int, style: str = _ISO) -> str:
    days, rest = divmod(minutes, DAY)
    return f"{_day(month.name, days, style)} {rest // HOUR:02}:{rest % HOUR:02}"


def fleet_tables(rigs: list[Rig]) -> Tables:
    return {
        "rigs": [
            {
                "rig": rig.name,
                "day_rate_usd": str(rig.day_rate),
                "utc_offset_hours": str(rig.utc_offset),
                "highline_from": rig.highline_from,
            }
            for rig in rigs
        ],
        "assets": [
            {"asset_tag": asset.tag, "rig": rig.name, "kind": asset.kind, "owner": asset.owner}
            for rig in rigs
            for asset in rig.assets
        ],
    }


def log_tables(month: Month, evident: Facts) -> Tables:
    return {
        "reports": [row for stop in month.stops for row in _reports(month, stop, evident)],
        "work_orders": _work_orders(month, evident),
        "holds": [
            {
                "rig": stop.rig.name,
                "kind": hold.kind,
                "start": stamp(month, hold.span.start),
                "end": stamp(month, hold.span.end),
                "remark": hold.remark,
            }
            for stop in month.stops
            for hold in stop.holds
        ],
        "hse_cards": _cards(month),
    }


def packet(month: Month, evident: Facts) -> dict[str, object]:
    """What the month-end job is handed."""
    return {"month": month.name, **fleet_tables(month.rigs), **log_tables(month, evident)}


def _reports(month: Month, stop: Stop, evident: Facts) -> Iterator[Row]:
    spans, countersigned = [stop.span], 1
    if stop.reissue:
        countersigned = stop.reissue.countersigned
        stands = countersigned if evident["revision"] == "countersigned" else 2
        spans = [stop.span if revision == stands else stop.reissue.wrong for revision in (1, 2)]
    for revision, span in enumerate(spans, 1):
        row = {
            "event_id": stop.id,
            "revision": str(revision),
            "rig": stop.rig.name,
            "start": stamp(month, span.start),
            "end": stamp(month, span.end),
            "notified_at": "" if stop.notified is None else stamp(month, stop.notified),
            "code": stop.code,
            "spp_psi": str(stop.pressure),
            "countersigned": "Y" if revision == countersigned else "N",
            "note": stop.note,
        }
        yield row
        if stop.exported_twice:
            yield dict(row)


def _work_orders(month: Month, evident: Facts) -> list[Row]:
    offsets = {asset.tag: rig.utc_offset for rig in month.rigs for asset in rig.assets}

    def logged(order: Order, minutes: int) -> str:
        in_utc = order.entered_on == "tablet" and evident["order_times"] == "tablet_utc"
        return stamp(month, minutes - offsets[order.asset.tag] * HOUR if in_utc else minutes)

    orders = [stop.order for stop in month.stops if stop.order] + month.other_orders
    return [
        {
            "asset_tag": order.asset.tag,
            "opened": logged(order, order.span.start),
            "closed": logged(order, order.span.end),
            "finding": order.finding,
            "entered_on": order.entered_on,
        }
        for order in sorted(orders, key=lambda order: order.span)
    ]


def _cards(month: Month) -> list[Row]:
    cards: list[tuple[Rig, Card]] = [(stop.rig, stop.card) for stop in month.stops if stop.card]
    return [
        {
            # The safety system takes the rig as free text.
            "rig": rig.name.replace("T-", ("T-", "Rig ", "Tolliver ", "t")[card.logged % 4]),
            "logged": stamp(month, card.logged, _AMERICAN),
            "kind": card.kind,
            "potential": card.potential,
            "raised_by": card.raised_by,
        }
        for rig, card in sorted(cards + month.other_cards, key=lambda pair: pair[1].logged)
    ]
