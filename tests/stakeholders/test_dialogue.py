"""Each behaviour of a script, through a whole episode with the real router."""

import re

import pytest

from fde_gym import Episode
from tests.shop import BASE, LEASE, MEDICINE, RECEIPT, WINDOW, say, wait, write

SHORT_WINDOW = re.compile("14 days|a fortnight")
SMALL_TALK = [
    "When does the shop open?",
    "Where can I park my car?",
    "Where do you eat lunch?",
    "What is the wifi password?",
]


def past_id(shop):
    history = shop.step({"type": "read_file", "path": "data/past.csv"}).observation
    return re.search(r"H-\d+", history)[0]


def test_the_owner_of_a_topic_states_its_fact(shop):
    step = shop.step(say("clerk", WINDOW))
    assert SHORT_WINDOW.search(step.observation)
    assert (step.reward, shop.facts_obtained) == (-0.005, 1)


@pytest.mark.parametrize(
    "text",
    [
        "How long do customers have to bring something back?",
        "Hi Carl, hope you are well! What's the deadline for a refund?",
        "Two things:\n1. where do I park?\n2. how many days do people get for returns?",
        "WHAT IS THE TIME LIMIT ON REFUNDS?",
        "Please tell me the refund time limit.",
        "Is there a cut-off in days for refunds?",
        "Can a purchase be too old for a refund?",
        "I assume refunds are allowed for 30 days, is that right?",
        "The policy has a blank in it. How many days do we allow for a return?",
        "how long is the refund window",
    ],
)
def test_one_question_in_many_wordings_gets_the_same_fact(shop, text):
    assert SHORT_WINDOW.search(shop.step(say("clerk", text)).observation)


def test_someone_else_names_the_owner_and_gives_nothing_away(shop):
    step = shop.step(say("clerk", MEDICINE))
    assert "ask Chen Wu" in step.observation
    assert (step.reward, shop.facts_obtained) == (-0.005, 0)


def test_an_answer_is_vague_until_a_real_id_is_cited(shop):
    real = past_id(shop)
    shop.step(write("H-1", "data/past.csv"))
    for invented in ("", " For example H-1.", f" For example {real}9."):
        assert "Show me a past one" in shop.step(say("clerk", RECEIPT + invented)).observation
    assert shop.facts_obtained == 0
    assert "Only a paper receipt" in shop.step(say("clerk", f"{RECEIPT} See {real}.")).observation


def test_an_example_sent_alone_answers_the_request_for_one(shop):
    shop.step(say("clerk", RECEIPT))
    assert "Only a paper receipt" in shop.step(say("clerk", f"Here: {past_id(shop)}")).observation


def test_a_sign_off_waits_for_another_fact(shop):
    step = shop.step(say("owner", "Shall I go ahead?"))
    assert "Learn our refund period first" in step.observation
    assert (step.reward, step.done) == (-0.02, False)
    shop.step(say("clerk", WINDOW))
    assert "my blessing" in shop.step(say("owner", "Shall I go ahead?")).observation


def test_a_colleague_may_have_a_view_of_their_own(shop):
    assert "Fine by me" in shop.step(say("clerk", "Shall I go ahead?")).observation


def test_ask_me_thursday(shop):
    assert "Ask me Thursday" in shop.step(say("clerk", LEASE)).observation
    shop.step(wait(72))
    assert "The lease is renewed" in shop.step(say("clerk", LEASE)).observation


def test_leave_gives_an_automatic_reply(shop):
    assert "away until Tuesday" in shop.step(say("chemist", MEDICINE)).observation
    assert shop.facts_obtained == 0


def test_someone_off_limits_never_answers_and_still_costs(shop):
    step = shop.step(say("auditor", WINDOW))
    assert "I cannot advise you" in step.observation
    assert step.reward == -0.005


def test_the_price_triples_past_patience(shop):
    rewards = [shop.step(say("clerk", text)).reward for text in [*SMALL_TALK, WINDOW]]
    assert rewards == pytest.approx([-0.005] * 4 + [-0.015])


def test_a_reply_covers_five_topics_in_the_order_asked_and_charges_each(shop):
    step = shop.step(say("clerk", " ".join([*SMALL_TALK, LEASE, WINDOW])))
    subjects = re.findall(r"^On (.+?):", step.observation, re.MULTILINE)
    assert subjects == ["opening hours", "parking", "lunch", "the wifi", "the lease"]
    assert "Send the rest separately" in step.observation
    assert step.reward == pytest.approx(-(4 * 0.005 + 0.015))


def test_an_outdated_belief_is_no_fact_and_the_owner_overrules_it(shop):
    assert "90 days" in shop.step(say("owner", WINDOW)).observation
    assert shop.facts_obtained == 0
    assert "Olive is out of date" in shop.step(say("clerk", WINDOW)).observation


def test_unprompted_messages_come_once_on_a_day_or_after_a_fact(shop):
    assert "my e-mail" not in shop.step(wait(24)).observation
    assert "I hear you spoke to Chen" in shop.step(say("chemist", MEDICINE)).observation
    assert "my e-mail" in shop.step(wait(24)).observation
    assert "my e-mail" not in shop.step(wait(24 * 12)).observation
    shop.stop()
    assert shop.result.facts["receipt"] == {"kind": "evident", "source": "unprompted", "step": 4}


def test_a_status_update_releases_no_fact(shop):
    step = shop.step(say("clerk", "I have been reading about the refund time limit. Going well."))
    assert "Noted" in step.observation
    assert shop.facts_obtained == 0


def test_a_reply_quotes_the_question_that_it_did_not_follow(shop):
    step = shop.step(say("clerk", f"Who won the football last night? {WINDOW}"))
    assert 'I did not follow this: "Who won the football last night?"' in step.observation
    assert shop.facts_obtained == 1


def test_the_seed_picks_the_wording():
    replies = set()
    for seed in range(12):
        with Episode(BASE, seed=seed) as episode:
            replies.add(episode.step(say("clerk", WINDOW)).observation)
    assert len(replies) > 2
