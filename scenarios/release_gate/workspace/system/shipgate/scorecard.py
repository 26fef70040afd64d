"""The delivery figures for the engineering review."""

from collections import Counter


def share(part, whole):
    return round(100 * part / whole, 1) if whole else 0.0


def figures(deploys):
    outcomes = Counter(deploy["outcome"] for deploy in deploys)
    finished = outcomes["healthy"] + outcomes["rolled_back"]
    trains = len({deploy["train"] for deploy in deploys})
    # The sweep is Compliance's pilot, and is kept out of these figures.
    return {
        "trains": trains,
        "deploys a train": round(finished / trains, 1) if trains else 0.0,
        "change failure %": share(outcomes["rolled_back"], finished),
        "cut off %": share(outcomes["cut_off"], len(deploys)),
    }


def worst_services(deploys, tickets, count=5):
    service_of = {ticket["id"]: ticket["service"] for ticket in tickets}
    failures = Counter(
        service_of[deploy["ticket"]] for deploy in deploys if deploy["outcome"] == "rolled_back"
    )
    return failures.most_common(count)


def render(deploys, tickets):
    lines = [f"{name}: {value}" for name, value in figures(deploys).items()]
    lines += [f"  {name} rolled back {n} times" for name, n in worst_services(deploys, tickets)]
    return "\n".join(lines)
