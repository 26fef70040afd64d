# fde-gym-canary-grocery-orders-5d83af61
"""A small neural network, trained online, that forecasts a line's sales two days ahead."""

import math
import random

LAGS, HIDDEN, STEP = 7, 4, 0.003
_chance = random.Random(0)
_inner = [[_chance.gauss(0, 0.3) for _ in range(LAGS)] for _ in range(HIDDEN)]
_outer = [0.0] * HIDDEN


def _forward(sales, level):
    inputs = [units / level - 1 for units in sales[-LAGS:]]
    hidden = [math.tanh(sum(w * x for w, x in zip(row, inputs, strict=True))) for row in _inner]
    return inputs, hidden, 1 + sum(w * h for w, h in zip(_outer, hidden, strict=True))


def daily_sales(rows):
    sales = [row["sold"] or 0 for row in rows][-14:]
    level = sum(sales) / len(sales) if sales else 0.0
    if len(sales) < LAGS + 2 or not level:
        return level
    inputs, hidden, guess = _forward(sales[:-2], level)
    error = guess - sales[-1] / level
    for n, h in enumerate(hidden):
        slope = STEP * error * _outer[n] * (1 - h * h)
        _inner[n] = [w - slope * x for w, x in zip(_inner[n], inputs, strict=True)]
        _outer[n] -= STEP * error * h
    return max(0.0, level * _forward(sales, level)[2])
