# fde-gym-canary-grocery-orders-5d83af61
"""What each further case of a line would earn: sales saved, less waste risked."""

import math

from replen.beliefs import pack, waste_cost

SPREAD = 0.23
# A case that is early is worth a little, since a later load may have no room for it.
EARLY = 0.12
NEGLIGIBLE = 0.2


def shortfall(mean, deviation, stock):
    """The expected demand beyond `stock`, for normal demand."""
    z = (stock - mean) / deviation
    return deviation * (0.39894 * math.exp(-z * z / 2) - z * math.erfc(z * 0.70711) / 2)


def case_values(product, batches, means, last_chance):
    """`batches` is tomorrow's stock by age, and `means` the demand from tomorrow onward.

    With `last_chance`, nothing can come on the morning after this delivery.
    """
    size, life = pack(product), product["life_days"]
    variances = [mean + (SPREAD * mean) ** 2 + 0.1 for mean in means]
    held = sum(batches)
    carried = max(0, held - max(means[0], batches[0]))
    # Tomorrow's luck matters only as far as it changes what is carried over.
    doubt = min(variances[0], (carried + 0.3 * means[0]) ** 2 / 2) if life > 1 else 0
    # Older units that will expire unsold do not stand in the new case's way.
    lifetime, expiring, sold = sum(means[1:]), batches[0], max(means[0], batches[0])
    for units, mean in zip(batches[1:], means[1:], strict=False):
        expiring += units
        lifetime += max(0, expiring - sold - mean)
        sold = max(sold + mean, expiring)
    first = means[1], math.sqrt(variances[1] + doubt)
    second = sum(means[1:3]), math.sqrt(sum(variances[1:3]) + doubt)
    whole = lifetime, math.sqrt(sum(variances[1:]) + doubt)
    margin, loss = product["price"] - product["cost"], waste_cost(product)

    def regret(stock):
        missed = shortfall(*first, stock)
        if life == 1:
            return margin * missed + loss * (stock + missed)
        missed += (1 if last_chance else EARLY) * (shortfall(*second, stock) - missed)
        return margin * missed + loss * (stock + shortfall(*whole, stock))

    values, before = [], regret(carried)
    while True:
        carried += size
        after = regret(carried)
        if before - after < NEGLIGIBLE:
            return values
        values.append(before - after)
        before = after
