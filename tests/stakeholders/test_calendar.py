from datetime import datetime

import pytest

from fde_gym.stakeholders.calendar import after_working_hours, describe


@pytest.mark.parametrize(
    ("sent", "replied"),
    [
        ("2026-11-02 09:00", "Monday 2026-11-02 11:00"),
        ("2026-11-02 15:00", "Monday 2026-11-02 17:00"),
        ("2026-11-02 16:30", "Tuesday 2026-11-03 10:30"),
        ("2026-11-03 03:00", "Tuesday 2026-11-03 11:00"),
        ("2026-11-06 16:00", "Monday 2026-11-09 10:00"),
        ("2026-11-07 12:00", "Monday 2026-11-09 11:00"),
    ],
)
def test_two_working_hours_skip_nights_and_weekends(sent, replied):
    assert describe(after_working_hours(datetime.fromisoformat(sent), 2)) == replied
