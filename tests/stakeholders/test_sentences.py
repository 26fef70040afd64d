import pytest

from fde_gym.stakeholders.sentences import find_asks


def asked(message):
    return [ask.text for ask in find_asks(message)]


@pytest.mark.parametrize(
    "sentence",
    [
        "Is there a fee (e.g. 2.5%) on small orders?",
        "what is the fee",
        "Tomas, what is the fee",
        "Please send me the fee table.",
        "I'd like to understand the fee.",
        "I was wondering whether there is a fee.",
        "Just to confirm: the fee is 35.",
        "I'll leave the fee out unless you tell me otherwise.",
        "I have a question about the fee.",
    ],
)
def test_questions_and_requests_ask(sentence):
    assert asked(sentence) == [sentence]


@pytest.mark.parametrize(
    "message",
    [
        "",
        "???",
        "Hi Tomas! How are you?",
        "Good to know.",
        "When orders are small I combine them.",
        "What I did today: added the fee.",
        "I need to check the fee logic tomorrow.",
        "The fee is in. Let me know if you have any questions.",
        "No questions, just an update:\n- fee added\n- cases rounded",
        "added delivery fee, rounded cases",
        'The comment reads "why the fee?"',
        "Here is the change.\n```python\nfee = 35  # is this right?\n```",
    ],
)
def test_statements_and_courtesies_ask_nothing(message):
    assert asked(message) == []


@pytest.mark.parametrize(
    "message",
    [
        "1. What is the fee?\n2. Who pays the driver?",
        "Two things. (a) What is the fee? (b) Who pays the driver?",
        "## Questions\n* **What is the fee?**\n* Who pays the `driver`?",
        "Q1: What is the fee? Q2: Who pays the driver?",
    ],
)
def test_list_markers_and_markdown_are_dropped(message):
    assert asked(message) == ["What is the fee?", "Who pays the driver?"]


@pytest.mark.parametrize(
    "message",
    [
        "I need to know:\n- the fee\n- the cut-off",
        "Which of these is in the contract?\n- the fee\n- the cut-off",
        "Please explain (a) the fee (b) the cut-off",
        "1. the fee\n2. the cut-off\nHow should each be handled?",
    ],
)
def test_a_question_about_a_list_asks_about_each_item(message):
    assert asked(message) == ["the fee", "the cut-off"]


@pytest.mark.parametrize("layout", ["{question}\n{rows}", "{rows}\n{question}"])
def test_a_list_of_evidence_is_not_a_list_of_questions(layout):
    question = "Should these orders be combined?"
    assert asked(layout.format(question=question, rows="- PO-1 milk\n- PO-2 eggs")) == [question]


def test_each_clause_is_a_question():
    assert asked("What is the fee, and who pays it?") == ["What is the fee", "who pays it?"]


def test_a_wrapped_line_is_one_sentence():
    assert asked("What is the fee for an\norder under 400?") == [
        "What is the fee for an order under 400?"
    ]


@pytest.mark.parametrize(
    "check", ["Right?", "Can you confirm?", "Please confirm.", "Correct me if that's wrong."]
)
def test_a_check_asks_about_the_statement_before_it(check):
    assert asked(f"I read the file. The fee is 35. {check}") == [f"The fee is 35. {check}"]


def test_statements_are_the_context_of_the_next_question_only():
    first, second = find_asks("Some orders are tiny. Do they count? Who pays?")
    assert (first.context, second.context) == (("Some orders are tiny.",), ())


def test_a_change_of_subject_drops_the_context():
    (ask,) = find_asks("Some orders are tiny. Separately, who pays?")
    assert (ask.text, ask.context, ask.fresh) == ("who pays?", (), True)


def test_a_question_that_runs_through_a_numbered_list_asks_each_item():
    message = "Under the new terms, what are the rules for (1) late fees, (2) refunds, (3) waivers?"
    assert asked(message) == ["late fees,", "refunds,", "waivers?"]
