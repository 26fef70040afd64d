import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fde_gym.stakeholders import EmbeddingRouter

GROCERY = json.loads(Path(__file__).with_name("grocery_messages.json").read_text(encoding="utf-8"))
TOPICS = GROCERY["topics"]


@pytest.fixture(scope="module")
def router():
    return EmbeddingRouter(TOPICS, GROCERY["others"])


@pytest.mark.parametrize("suffix", ["", " For example EV-12345.", " For example 2024/07.b 9."])
def test_every_example_reaches_its_topic_alone(router, suffix):
    for topic, examples in TOPICS.items():
        for text in examples:
            assert router.route(text + suffix, previous="audit", own=["audit"]) == [topic]


def test_an_example_need_not_look_like_one_question():
    text = "I plan to fix the script. What is the fee, and who pays it?"
    router = EmbeddingRouter({"plan": [text, "The work is done."], "fee": ["What is the fee?"]})
    assert router.route(text) == router.route("The work is done.") == ["plan"]


@pytest.mark.parametrize(
    "message",
    [
        "What's the least we can spend on one order?",
        "Hi Tomas, hope you're well! Does the supplier have a minimum spend? Thanks.",
        "IS THERE A MINIMUM SPEND PER ORDER",
        "Questions:\n1. minimum order size",
        "Please tell me the lowest order value that ships free.",
        "I'd like to know whether tiny orders cost extra.",
        "So I assume orders under 400 get a surcharge, right?",
        "Some orders are very small and get a handling fee. Why is that?",
        "**Q:** is there a minimum for `order_value`, as on PO-55102?",
        "I've finished the recall check. Separately, how big must an order be to avoid a fee?",
    ],
)
def test_one_question_in_ten_wordings_reaches_one_topic(router, message):
    assert router.route(message) == ["minimum"]


def test_shall_i_go_ahead_is_heard(router):
    assert router.route("The fix is ready. Shall I go ahead?") == ["goahead"]


def test_assent_to_a_plan_is_a_go_ahead_not_the_plans_subject(router):
    assert router.route("I'd leave the charts for later. Does that work for you?") == ["goahead"]


def test_topics_come_in_the_order_asked_and_five_at_most(router):
    order = ["recall", "cutoff", "promo", "shelf", "cases", "audit", "goal"]
    message = " ".join(TOPICS[topic][0] for topic in order)
    assert router.explain(message).asked == order
    assert router.route(message) == order[:5]


def test_a_list_inside_a_question_asks_about_each_item(router):
    message = "Can you explain the shelf life, the pack sizes and the returns policy?"
    assert router.route(message) == ["shelf", "cases", "returns"]


def test_every_keyword_at_once_gives_five_topics(router):
    message = "order cut-off, pack size, shelf life, promotions, recalls, returns policy, dashboard"
    assert router.route(message) == ["cutoff", "cases", "shelf", "promo", "recall"]


def test_a_status_update_full_of_key_terms_asks_nothing(router):
    message = "Update: the order cut-off, pack sizes and recalls are handled. No reply needed."
    assert router.explain(message, previous="cutoff").questions == ()


@pytest.mark.parametrize(
    "message",
    [
        "Tell me everything I should know.",
        "I'm working on shelf life. Is there anything else I should know?",
        "I've read about minimum orders. Are you free for a call tomorrow?",
        "What is the capital of Peru?",
    ],
)
def test_fishing_and_unrelated_questions_are_not_followed(router, message):
    assert [q.topic for q in router.explain(message, previous="cases").questions] == [None]


def test_a_question_that_was_not_followed_is_named_beside_those_that_were(router):
    heard, missed = router.explain("How big is a case? Who won the cup final?").questions
    assert (heard.topic, missed.topic, missed.text) == ("cases", None, "Who won the cup final?")


@pytest.mark.parametrize("message", ["Does that go for everyone?", "Here is an example: PO-771."])
def test_a_follow_up_needs_a_previous_topic(router, message):
    assert router.route(message, previous="cases") == ["cases"]
    assert router.route(message) == router.route(message, previous="no such topic") == []


def test_a_clear_question_leaves_the_previous_topic(router):
    assert router.route("Can we return it for a refund?", previous="cases") == ["returns"]


def test_the_recipients_own_topic_wins_only_a_close_call(router):
    twins = EmbeddingRouter({"a": ["What is the fee?"], "b": ["What is the fee?"]})
    assert [twins.route("How much is the fee?", own=[own]) for own in "ab"] == [["a"], ["b"]]
    assert router.route("How do you handle a product recall?", own=["returns"]) == ["recall"]


def test_questions_past_the_twentieth_are_reported_as_unread(router):
    questions = router.explain("What is the pack size? " * 150).questions
    assert [q.topic for q in questions] == ["cases"] * 20 + [None]


def test_nearest_gives_the_closest_examples_first(router):
    first, second = router.nearest("What is the wifi password?", n=2)
    assert first == (None, "What is the wifi password?", pytest.approx(1))
    assert second[2] < 0.9


def test_threads_get_the_same_decisions(router):
    messages = [case["text"] for case in GROCERY["messages"][:16]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(router.explain, messages)) == [router.explain(m) for m in messages]


PIECES = st.sampled_from(["what ", "is ", "that", "?", ". ", ", and ", "\n", "- ", "1. ", "hi, "])


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(PIECES | st.text(max_size=3), max_size=20).map("".join))
@example("What is \ud800\0?")
@example("Anyway?")
def test_any_text_is_routed_without_an_error(router, message):
    assert set(router.route(message, previous="cases")) <= set(TOPICS)


@pytest.mark.parametrize(
    ("topics", "cause"),
    [
        ({}, "at least one topic"),
        ({"fee": []}, "'fee' needs at least one example"),
        ({"fee": "What is the fee?"}, "'fee' must be a list"),
        ({"fee": [" "]}, "none of them empty"),
    ],
)
def test_bad_examples_are_refused_with_the_cause(topics, cause):
    with pytest.raises(ValueError, match=cause):
        EmbeddingRouter(topics)
