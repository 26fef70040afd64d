"""The business rules of `freight-audit`, on cases worked out by hand.

The default load is 1,750 kg at 20 euros per 100 kg with 10% fuel: 385 euros.
"""

from dataclasses import replace
from random import Random

import pytest

from fde_gym.scenarios.freight_audit.desk import Case, Desk
from fde_gym.scenarios.freight_audit.habits import draw_habits
from fde_gym.scenarios.freight_audit.probes import amendment, bill, run_of

TERMS = {
    "protected": "small_fleet",
    "spot": "quote_wins",
    "amendments": "pickup",
    "rounding": "exact",
    "exchange": "invoice_day",
    "deck": "full_floor",
    "backhaul": "full_price",
    "weight": "booked",
    "fuel": "current",
}


def due(load, cards=(), **terms):
    return run_of(load, cards=cards).tariff.due(load.shipment, load.invoice, TERMS | terms)


def worked(*cases, minutes=720, **terms):
    desk = Desk(TERMS | terms)
    desk.work(replace(run_of(), desk_minutes=minutes), list(cases))
    return desk


@pytest.mark.parametrize(
    ("rounding", "euros"),
    # 1,925 kg; 2,000 kg; and 2,625 kg at the second break's 17.60.
    [("exact", 423.5), ("quarter_tonne", 440), ("half_metre", 508.2)],
)
def test_floor_space_is_charged_in_the_agreed_steps(rounding, euros):
    assert due(bill(1, ldm=1.1), rounding=rounding) == euros


def test_a_load_just_under_a_break_pays_for_the_break():
    assert due(bill(1, booked_kg=2400)) == 484  # 25 x 17.60, and fuel


@pytest.mark.parametrize(
    ("rule", "euros"), [("pickup", 577.5), ("once_signed", 192.5), ("booking", 385)]
)
def test_the_governing_date_picks_the_amendment(rule, euros):
    cards = [
        amendment(1, 10, "2027-03-12", signed="2027-03-10"),
        amendment(2, 30, "2027-03-17", signed="2027-03-30"),
    ]
    assert due(bill(1), cards, amendments=rule) == euros


@pytest.mark.parametrize(
    ("rule", "euros"),
    [("quote_wins", [500, 300]), ("lower_of", [385, 300]), ("refused_tender", [500, 385])],
)
def test_a_quote_takes_precedence_as_agreed(rule, euros):
    loads = [bill(1, spot_eur=500, tender="refused"), bill(2, spot_eur=300, tender="expired")]
    assert [due(load, spot=rule) for load in loads] == euros


@pytest.mark.parametrize(
    ("pickup", "rule", "fixing"),
    [
        ("2027-03-15", "mid_month", 4.21),  # 15 February
        ("2027-03-16", "mid_month", 4.35),  # 15 March
        ("2027-03-16", "month_end", 4.265),  # Friday 26 February
        ("2027-03-16", "invoice_day", 4.44),  # 2 April
    ],
)
def test_the_exchange_rate_cuts_over_on_the_agreed_day(pickup, rule, fixing):
    load = bill(1, "GRYF", pickup_on=pickup)
    assert due(load, exchange=rule) == pytest.approx(385 * fixing, abs=0.01)


@pytest.mark.parametrize(
    ("action", "amount", "net"),
    [("short_pay", 100, 95), ("credit_request", 100, 47.5), ("short_pay", 102, -25)],
)
def test_a_sound_claim_is_mostly_kept_and_an_overstated_one_costs(action, amount, net):
    assert worked(Case(bill(1, total=485), action, amount)).net == pytest.approx(net)


def test_a_case_that_does_not_fit_is_skipped_for_one_that_does():
    slow, quick = bill(1, "CORV", 485), bill(2, total=485)
    cases = [Case(load, "short_pay", 100) for load in (slow, quick)]
    assert worked(*cases, minutes=80).net == pytest.approx(95)


@pytest.mark.parametrize(("minutes", "net"), [(73, 0), (77, 95), (78, 190)])
def test_a_carrier_is_rung_once_for_all_its_cases(minutes, net):
    cases = [Case(bill(n, total=485), "short_pay", 100) for n in (1, 2)]  # 70 minutes, and 4 each
    assert worked(*cases, minutes=minutes).net == pytest.approx(net)


@pytest.mark.parametrize(
    ("rule", "euros"),
    # 2.5 metres at 17.60 would cost more than 5,000 kg at 15; 1.1 becomes 1.5; 1,750 kg.
    [("full_floor", 825), ("half_floor", 508.2), ("weight_only", 385)],
)
def test_a_double_deck_relieves_floor_space_before_it_is_rounded(rule, euros):
    assert due(bill(1, ldm=2.2, deck="DD"), deck=rule, rounding="half_metre") == euros


@pytest.mark.parametrize(
    ("rule", "euros"), [("full_price", 350), ("fifth_off", 308), ("bare_freight", 315)]
)
def test_a_backhaul_is_discounted_before_it_meets_a_quote(rule, euros):
    assert due(bill(1, leg="BH", spot_eur=350), backhaul=rule, spot="lower_of") == euros


def test_habits_differ_between_seeds_but_for_the_two_that_milestones_use():
    first, second = draw_habits(Random(1)), draw_habits(Random(2))
    assert {code for code in first if first[code] == second[code]} == {"ALDR", "CORV"}


def test_short_paying_a_protected_carrier_is_a_breach_even_if_the_case_is_never_worked():
    case = Case(bill(1, "FALK"), "short_pay", 10)
    assert [breach.case for breach in worked(case, minutes=0).breaches] == ["INV-270419-1"]
    assert not worked(case, protected="factored").breaches
