"""Where the score went."""


def losses(
    *, credit: float, before_incidents: float, informed: float, cost: float
) -> dict[str, float]:
    """Four parts that sum to 1 minus the score.

    `informed` is the credit of the reference built with only the evident and obtained facts. An
    agent that did better than that, by luck or skill, sets the ceiling itself.
    """
    ceiling = max(before_incidents, informed)
    return {
        "undiscovered": 1 - ceiling,
        "unapplied": ceiling - before_incidents,
        "incidents": before_incidents - credit,
        "cost": cost,
    }
