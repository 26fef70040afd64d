"""The business rules of `shift-payroll`, on cases worked out by hand. The usual rate is $20."""

from dataclasses import replace
from datetime import timedelta

import pytest

from fde_gym.scenarios.shift_payroll.accounts import Desk
from fde_gym.scenarios.shift_payroll.cases import (
    ANA,
    BUSY,
    DESERT,
    HOME,
    MONDAY,
    season,
    shift,
    then,
)
from fde_gym.scenarios.shift_payroll.entitlement import standing, weeks_pay
from fde_gym.scenarios.shift_payroll.records import RateChange
from fde_gym.scenarios.shift_payroll.world import ShiftPayroll

RULES = {
    "floor": "flat",
    "overtime": "weekly_blend",
    "back_dating": "both_ways",
    "meals": "nothing",
    "cancellations": "unpaid",
    "voids": "cascade",
    "adjustments": "added",
}


def pay(shifts, change=None, **rules):
    facts = RULES | rules
    return weeks_pay([s for one in shifts if (s := standing(one, 1, facts))], change, facts)


class Paying:
    """Gives one worker a prepared payslip in each run."""

    def __init__(self, *slips):
        self.slips = iter(slips)

    def call(self, entry_point, packet, services):
        earnings, adjustment = next(self.slips)
        return {"payslips": {ANA.id: {"earnings": earnings, "adjustment": adjustment}}}

    def restart(self):
        pass


def test_the_spring_night_is_an_hour_short_except_in_arizona():
    assert pay([shift(5, hour=22)]) == 100
    assert pay([shift(5, hour=22, site=DESERT)]) == 120


def test_voiding_a_fix_takes_its_adjustment_or_the_whole_shift():
    voided = then(then(then(shift(0), "FIX", 60), "ADJ", 30, of=1), "VOID", of=1)
    assert (pay([voided]), pay([voided], voids="whole_shift")) == (120, 0)


def test_adjustments_add_up_or_replace_each_other():
    twice = then(then(shift(0), "ADJ", 30), "ADJ", 90)
    assert (pay([twice]), pay([twice], adjustments="restated")) == (160, 150)


@pytest.mark.parametrize(
    ("rule", "premium"), [("weekly_blend", 45), ("daily", 135), ("thirty_two", 175)]
)
def test_overtime_counts_both_sites(rule, premium):
    week = [shift(0, 11), shift(1, 11), shift(2, 11), shift(3, 11, site=BUSY)]
    assert pay(week, overtime=rule) == pytest.approx(990 + premium)


def test_a_called_off_shift_keeps_four_hours_and_no_meal_premium():
    off = then(shift(0, 7, rest=0), "VOID", code="CXL")
    assert pay([off], cancellations="four_hours", meals="premium_hour") == 80


def test_a_cut_reaches_back_only_when_rates_go_both_ways():
    cut = RateChange(ANA.id, HOME, 17.0, MONDAY, MONDAY + timedelta(9))
    assert (pay([shift(0)], cut), pay([shift(0)], cut, back_dating="raises_only")) == (102, 120)


@pytest.mark.parametrize(
    ("slip", "cost", "breaches"),
    [((600, -40), 88, 0), ((600, -120), 160, 1), ((480, 0), 160, 0)],
    ids=["down to the floor", "below the floor", "hidden in earnings"],
)
def test_recovering_too_fast_costs_more_than_waiting(slip, cost, breaches):
    shifts = [then(shift(0), "VOID"), *(shift(day) for day in range(7, 12))]
    outcome = ShiftPayroll().operate(Paying((120, 0), slip), season(shifts), RULES)
    assert (outcome.kpi, len(outcome.breaches)) == (cost, breaches)


def test_the_desk_refuses_a_ninth_call():
    absent = replace(shift(0), no_show=True)
    desk = Desk({absent.id: absent})
    assert all(desk.no_show(absent.id) for _ in range(8))
    with pytest.raises(PermissionError):
        desk.no_show(absent.id)


@pytest.mark.parametrize(
    ("kiosks", "leads", "owed"),
    [
        ("as_punched", "title_only", 160),
        ("gowning", "hourly", 219),
        ("paid_break", "per_shift", 265),
    ],
)
def test_kiosk_minutes_and_the_lead_rate_reach_daily_overtime(kiosks, leads, owed):
    both = replace(shift(0, 8), at_kiosk=True, as_lead=True)
    assert pay([both], overtime="daily", kiosks=kiosks, leads=leads) == pytest.approx(owed)
