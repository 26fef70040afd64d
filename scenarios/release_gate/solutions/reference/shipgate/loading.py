# fde-gym-canary-release-gate-3f8a61d5
"""Fills a window with the releases that earn the most for their minutes."""

# Fitted to data/deploys.csv: minutes to start, and minutes a replica. Teams' plans predict nothing.
ROLLOUT = {"rolling": (2, 0.75), "canary": (16, 0.25), "blue_green": (6, 0)}
MIGRATION = 15
PACE = {
    "aspen_fast": {"aspen": 0.5, "birch": 3},
    "birch_fast": {"birch": 0.5, "cedar": 3},
    "cedar_fast": {"cedar": 0.5, "aspen": 3},
}
WEIGHTED = {"contracts": "MSA", "renewals": "RNW", "launches": "LCH"}
WEIGHT = 5


def expected_points(ticket, readings):
    weights = [WEIGHT if ticket.get("commitment") == WEIGHTED[r] else 1 for r in readings]
    return ticket["points"] * sum(weights) / len(weights)


def expected_minutes(ticket, service, readings):
    fixed, each = ROLLOUT[service["strategy"]]
    pace = sum(PACE[r].get(service.get("moves_to"), 1) for r in readings) / len(readings)
    return pace * (fixed + each * service["replicas"] + MIGRATION * ticket["migration"])


def chain(id, cleared, loaded):
    """The release after all that it still needs, or nothing if one of those cannot go."""
    ids = []
    while id and id not in loaded:
        if id not in cleared or id in ids:
            return []
        ids.insert(0, id)
        id = cleared[id]["needs"]
    return ids


def load(cleared, minutes, room):
    """Ids in running order. What should not fit comes last, in case the train runs early."""
    loaded = []

    def length(ids):
        return sum(minutes[id] for id in ids)

    def merit(ids):
        return length(ids) <= room, sum(cleared[id]["points"] for id in ids) / length(ids)

    while chains := [ids for id in cleared if (ids := chain(id, cleared, loaded))]:
        best = max(chains, key=merit)
        loaded += best
        room -= length(best)
    return loaded
