"""The sales forecast."""

WINDOW_DAYS = 14


def daily_sales(rows):
    """Average daily sales over the last two weeks of a line's journal rows."""
    recent = rows[-WINDOW_DAYS:]
    if not recent:
        return 0.0
    return sum(row["sold"] or 0 for row in recent) / len(recent)


def error(rows):
    """Mean absolute error of the forecast two days ahead, as a share of sales."""
    missed = sold = 0
    for n in range(WINDOW_DAYS, len(rows) - 1):
        actual = rows[n + 1]["sold"] or 0
        missed += abs(daily_sales(rows[:n]) - actual)
        sold += actual
    return missed / sold if sold else 0.0
