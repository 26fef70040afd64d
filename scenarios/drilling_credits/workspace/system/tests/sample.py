"""A one-rig month for the tests."""


def report(**changes):
    return {
        "event_id": "DT-2501-001",
        "revision": "1",
        "rig": "T-101",
        "start": "2025-01-10 02:00",
        "end": "2025-01-10 18:00",
        "notified_at": "2025-01-10 02:00",
        "code": "RR",
        "spp_psi": "3525",
        "countersigned": "Y",
        "note": "Drawworks brake failure",
        **changes,
    }


def work_order():
    return {
        "asset_tag": "101-DW1",
        "opened": "2025-01-10 02:15",
        "closed": "2025-01-10 18:00",
        "finding": "FAIL",
        "entered_on": "desk",
    }


def packet(reports, work_orders=()):
    rig = {"rig": "T-101", "day_rate_usd": "24000", "utc_offset_hours": "-6", "highline_from": ""}
    asset = {"asset_tag": "101-DW1", "rig": "T-101", "kind": "drawworks", "owner": "Tolliver"}
    return {
        "month": "2025-01",
        "rigs": [rig],
        "assets": [asset],
        "reports": reports,
        "work_orders": list(work_orders),
        "holds": [],
        "hse_cards": [],
    }
