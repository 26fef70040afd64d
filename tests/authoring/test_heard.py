import json

import pytest

from tests.authoring.packs import template_with, verdict

QUESTIONS = {
    "period": "For how many days late do we charge the fee?",
    "exempt": "Which kinds of account never pay a late fee?",
}
UPDATE = "I have read the code."


def messages(text, count, *topics):
    return [{"to": "clerk", "text": text, "topics": topics}] * count


def heard(tmp_path, *more, asked=5, idle=20):
    listed = [m for id, text in QUESTIONS.items() for m in messages(text, asked, id)]
    listed += [*messages(UPDATE, idle), *more]
    changes = {"messages.yaml": json.dumps({"messages": listed})}
    return verdict(template_with(tmp_path, changes), "heard")


def test_a_pack_just_inside_both_limits_passes(tmp_path):
    more = messages(UPDATE, 2, "period") + messages(QUESTIONS["period"], 2)
    found = heard(tmp_path, *more, idle=18)
    assert (found.passed, found.detail) == (True, "10 of 12 heard; 2 of 20 release a fact")


@pytest.mark.parametrize(
    ("more", "counts", "complaint"),
    [
        ([], {"asked": 4}, "write 5 or more test messages"),
        ([], {"idle": 19}, "write 1 more test messages"),
        (messages(UPDATE, 3, "period"), {}, "only 10 of 13 are heard"),
        (messages(QUESTIONS["period"], 3), {}, "3 of 23 release a fact"),
        (messages("what is the REAL problem", 1, "pain"), {}, "is also an example"),
    ],
)
def test_a_pack_just_outside_one_is_rejected(tmp_path, more, counts, complaint):
    found = heard(tmp_path, *more, **counts)
    assert not found.passed
    assert complaint in found.detail
