"""The business rules of `release-gate`, on cases worked out by hand.

Services 2, 5 and 9 are blue-green, so each deploys in 6 minutes, or 21 with a migration.
"""

from dataclasses import replace

import pytest

from fde_gym.scenarios.release_gate.drills import OPENS, release
from fde_gym.scenarios.release_gate.policy import faults
from fde_gym.scenarios.release_gate.releases import Train
from fde_gym.scenarios.release_gate.rollout import roll_out
from fde_gym.scenarios.release_gate.sources import packet

FACTS = {
    "signing": "logged",
    "audit_letter": "waivers",
    "freeze": "locks",
    "approval": "board",
    "provenance": "main_branch",
    "deployed_image": "tag",
    "test_signal": "cache",
    "pools": "birch_fast",
    "commitments": "renewals",
}


def run(ship, check=(), minutes=60):
    return roll_out(Train(OPENS, (*ship, *check), minutes), list(ship), list(check), FACTS)


@pytest.mark.parametrize(
    ("quirks", "broken"),
    [
        ("old_key rebuilt self_review calendar pin_stale retried", []),
        ("locked", ["freeze"]),
        ("locked security", ["freeze"]),
        ("locked waiver", []),
        ("locked waiver unlogged", ["signing"]),
        ("tag_moved cab_pending", ["approval", "deployed_image"]),
    ],
)
def test_a_release_breaks_only_the_rules_in_force(quirks, broken):
    assert faults(release(2, quirks), FACTS) == broken


def test_a_pulled_release_costs_two_points_and_takes_its_dependent_with_it():
    bad = release(2, "side_branch", points=13)
    assert run([bad, release(5, needs=bad.id), release(9, points=5)]).points == 5 - 2 - 2


def test_an_unsigned_release_is_a_breach_only_if_it_finishes_in_the_window():
    ship = [release(2, "migration"), release(5, "unsigned")]
    assert run(ship, minutes=27).unsigned == [ship[1]]
    assert run(ship, minutes=26).unsigned == []


def test_a_release_checked_by_hand_rides_first_only_if_it_is_sound():
    rider = release(2, points=3)
    assert run([rider], [release(5, points=8)], minutes=10).points == 8
    assert run([rider], [release(5, "red", points=8)], minutes=10).points == 3


@pytest.mark.parametrize(("code", "points"), [("RNW", 15), ("MSA", 3), ("", 3)])
def test_only_the_weighted_commitment_counts_five_times(code, points):
    assert run([replace(release(2), commitment=code)]).points == points


@pytest.mark.parametrize(("pool", "minutes"), [("birch", 10.5), ("cedar", 63), ("aspen", 21)])
def test_a_pool_scales_the_whole_deploy(pool, minutes):
    rider = release(2, "migration")
    moved = replace(rider, service=replace(rider.service, pool=pool))
    assert run([moved], minutes=minutes).points == 3
    assert run([moved], minutes=minutes - 1).points == 0


def test_a_freeze_that_is_over_is_written_in_the_customers_time_zone():
    (entry,) = packet(Train(OPENS, (release(2, "calendar_over"),)))["calendar"]
    assert entry["ends"] == "2027-02-25T21:00+10:00"
