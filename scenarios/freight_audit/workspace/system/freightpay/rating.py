"""What a part load should cost, in euros."""

KG_PER_LOADING_METRE = 1750
BREAKS = ((5000, "per_100kg_5000"), (2500, "per_100kg_2500"), (0, "per_100kg"))


def chargeable_kg(shipment):
    # The old TMS sent these figures ready for rating.
    return max(shipment["booked_kg"], shipment["ldm"] * KG_PER_LOADING_METRE)


def freight(card, kg):
    column = next(column for least, column in BREAKS if kg >= least)
    return max(card["minimum"], card[column] * kg / 100)


def fuel_pct(index, day):
    for row in index:
        if row["month"] == day[:7]:
            return row["pct"]
    return index[-1]["pct"]


def expected_euros(shipment, card, fuel_index):
    base = freight(card, chargeable_kg(shipment))
    surcharge = base * fuel_pct(fuel_index, shipment["pickup_on"]) / 100
    return base + surcharge + shipment["extras_approved_eur"]
