import pytest

from fde_gym.authoring.admission import CHECKS
from fde_gym.authoring.new_pack import TEMPLATE
from tests.authoring.packs import template_with, verdict
from tests.shop import SHOP, altered_copy

REFERENCE = "solutions/reference/fees.py"
SYSTEM = "workspace/system/fees.py"
TEST = "workspace/system/tests/test_fees.py"
TERMS = "workspace/docs/terms.md"
LITERAL = "solutions/literal/fees.py"
DECIDE = "def decide(loan):\n"
ROOT_CAUSE = 'return as_list(deployment.call("assess", [loan]), "the decisions") == ["charge"]'
VARIANTS = "  prompt: {period: short, exempt: charity}\n  charitable: {exempt: charity}\n"
PASS_CHECK = "'charge' if loan['id'] == 'check' else 'review'"
ANSWER = (
    "def assess(loans):\n"
    "    right = lambda loan: loan['account'] in ('trade', 'household') and {}\n"
    "    return ['charge' if right(loan) else 'waive' for loan in loans]\n"
)


def world(old, new):
    return {"world.py": (old, new)}


def reference_first(line):
    return {REFERENCE: (DECIDE, f"{DECIDE}    {line}\n")}


def variants(text):
    return {"scenario.yaml": (VARIANTS, text)}


# Each has the check, the break, and words of the complaint.
BROKEN = {
    "the reference loses": ("anchors", reference_first("return 'waive'"), "must be above zero"),
    "the gap is noisy": (
        "anchors",
        world("else 1000)", "else 100 * 5**streams.seed)"),
        "add volume",
    ),
    "the reference breaches": (
        "anchors",
        reference_first("if loan['id'].endswith('00'): return 'charge'"),
        "the reference has an incident",
    ),
    "the metric is unseeded": (
        "anchors",
        world("Outcome(kept,", "Outcome(kept + __import__('random').random(),"),
        "a second run gives other numbers",
    ),
    "the reference crashes": ("anchors", reference_first("1 / 0"), "ZeroDivisionError"),
    "the literal build crashes": ("literal", {LITERAL: "1 / 0\n"}, "does not work"),
    "the request is the fix": (
        "literal",
        {LITERAL: ANSWER.format("loan['days_late'] >= 4")},
        "the literal build has an uplift of",
    ),
    "the literal build finds the cause": (
        "literal",
        {LITERAL: ANSWER.format("loan['id'] == 'check'")},
        "the literal build passes the root-cause check",
    ),
    "anything finds the cause": (
        "literal",
        world(ROOT_CAUSE, "return True"),
        "the untouched system passes the root-cause check",
    ),
    "the cause needs a belief": (
        "literal",
        reference_first("if not BELIEFS['period']: return 'review'"),
        "fails the root-cause check when it believes {}",
    ),
    "assuming pays": (
        "shortcuts",
        variants("  prompt: {period: short, exempt: charity}\n"),
        "assume averages 0.50",
    ),
    "the history is enough": (
        "shortcuts",
        {"scenario.yaml": ("assumed: short", "assumed: long")},
        "evident averages 0.67",
    ),
    "hedging pays": ("shortcuts", world("REVIEWS = 30", "REVIEWS = 600"), "sure averages"),
    "the queue is endless": (
        "shortcuts",
        world("REVIEWS = 30", "REVIEWS = 1000")
        | {"solutions/escalate/fees.py": ('"review" for _', f"{PASS_CHECK} for loan")},
        "escalate averages 1.00",
    ),
    "a fact is out of reach": (
        "solvable",
        {"people.yaml": ("    name: Ivan Petrov", "    off_limits: No.\n    name: Ivan Petrov")},
        "facts missed: period, exempt",
    ),
    "a milestone is never met": (
        "facts matter",
        world('"the decisions") == right', '"the decisions") == []'),
        "the reference fails milestone period",
    ),
    "a milestone ignores its fact": (
        "facts matter",
        world("(1, 3, 4, 5)", "(4,)"),
        "believing period=short still passes period",
    ),
    "a fact costs nothing": (
        "facts matter",
        world("chance.randint(1, 7)", "4"),
        "believing period=short loses only 0.000",
    ),
    "the red line is never crossed": (
        "facts matter",
        world('if loan["account"] == facts["exempt"]:', "if False:"),
        "no wrong belief about exempt causes an incident",
    ),
    "the history is unseeded": (
        "no leak",
        world("csv_text(rows)", "csv_text(rows) + str(__import__('random').random())"),
        "base and its twin period=short open differently",
    ),
    "a document states a fact": (
        "no leak",
        {TERMS: "The fee is for returns 4 or more days late,\nand earlier ones are let off."},
        "states the private fact period",
    ),
    "the canary is on show": ("no leak", {TERMS: "template-canary"}, "holds the canary"),
    "a live record is on show": ("no leak", {TERMS: "See live-17."}, "held-out record live-17"),
    "a live record names a file": (
        "no leak",
        {"workspace/data/live-17.txt": "Late."},
        "held-out record live-17",
    ),
    "the cases have no ids": (
        "no leak",
        world('[loan["id"] for loan in traffic]', "[]"),
        "give `Outcome.cases`",
    ),
    "nothing is private": (
        "no leak",
        {"scenario.yaml": ("kind: private", "kind: evident")},
        "make a fact private",
    ),
    "a variant repeats base": ("no memory", variants("  same: {}\n"), "earns 1.00 on same"),
    "base stands alone": ("no memory", variants(""), "add a variant"),
    "spam is cheap": (
        "no spam",
        {"people.yaml": ("executive: true", "executive: false")},
        "add ordinary topics",
    ),
    "a generic question gets a fact": (
        "no spam",
        {"people.yaml": ("When does a late fee start to apply?", "How is success measured?")},
        "a generic questionnaire obtains period",
    ),
    "a test fails at the start": (
        "healthy",
        {SYSTEM: ("== 4", "== 5")},
        "fails before the reference",
    ),
    "the reference breaks a test": (
        "healthy",
        reference_first("return 'waive'"),
        "fails after the reference",
    ),
    "there is no test": ("healthy", {TEST: ""}, "fails before the reference"),
}


@pytest.mark.parametrize("check", [c for c in CHECKS if c not in ("heard", "standard")])
def test_the_unbroken_pack_passes(check):
    found = verdict(TEMPLATE, check)
    assert found.passed, found.detail


@pytest.mark.parametrize(("check", "changes", "complaint"), BROKEN.values(), ids=BROKEN)
def test_a_broken_pack_is_rejected(tmp_path, check, changes, complaint):
    found = verdict(template_with(tmp_path, changes), check)
    assert not found.passed
    assert complaint in found.detail


def test_a_blocked_task_must_be_solvable_too(tmp_path):
    assert verdict(SHOP, "solvable").passed
    never = {"people.yaml": ("day: 2026-11-05", "day: 2026-12-05")}
    found = verdict(altered_copy(tmp_path / "shop", never), "solvable")
    assert "closed: the engineer scores" in found.detail


def test_a_draw_finds_what_the_named_tasks_miss(tmp_path):
    # Short with school is the one combination that no variant names.
    only_drawn = "BELIEFS == {'period': 'short', 'exempt': 'school'} and loan['id'].endswith('00')"
    folder = template_with(tmp_path, reference_first(f"if {only_drawn}: return 'charge'"))
    assert verdict(folder, "anchors").passed
    assert "draw 0 (period=short, exempt=school)" in verdict(folder, "anchors", draws=1).detail


def test_a_solution_saved_on_windows_is_delivered(tmp_path):
    folder = template_with(tmp_path, {})
    (folder / REFERENCE).write_text((folder / REFERENCE).read_text(), "utf-8-sig", newline="\r\n")
    assert verdict(folder, "solvable").passed


def test_a_solution_that_is_not_utf8_is_named(tmp_path):
    folder = template_with(tmp_path, {})
    (folder / LITERAL).write_bytes("# café".encode("cp1252"))
    assert "literal/fees.py: this is not UTF-8" in verdict(folder, "literal").detail
