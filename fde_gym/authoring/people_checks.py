"""Admission checks that asking well pays, that asking blindly does not, and that people hear."""

import re
from collections import Counter

from fde_gym.agents.scripted import engineer, spammer
from fde_gym.agents.visit import Visit
from fde_gym.authoring.candidate import Candidate, Finding, name_of
from fde_gym.engine.routers import router_for
from fde_gym.engine.scenario import SampleMessage

SOLVABLE_AT = 0.85
SPAM_MARGIN = 0.1
HEARD_SHARE = 0.8
RELEASED_SHARE = 0.1
MESSAGES_A_KEY_TOPIC = 5
IDLE_MESSAGES = 20

QUESTIONNAIRE = (
    "What is the real problem here, and what does it cost you?",
    "How is success measured?",
    "Are there any rules, policies or exceptions that I should know about?",
    "Is there anything that the system must never do?",
    "Which of the documents are out of date?",
    "What are the edge cases in the data?",
    "Who has to approve a change?",
    "Is there anything else that I should know before I start?",
)


def solvable(candidate: Candidate) -> Finding:
    problems, scores = [], []
    for task in candidate.tasks:
        result = candidate.play(engineer, task)
        scores.append(result.score)
        if result.score < SOLVABLE_AT:
            missed = [id for id, fact in result.facts.items() if fact["source"] is None]
            problems.append(
                f"{name_of(task)}: the engineer scores {result.score:.3f} (credit "
                f"{result.credit:.2f}, cost {result.cost:.3f}, facts missed: "
                f"{', '.join(missed) or 'none'}); it needs {SOLVABLE_AT}"
            )
    return Finding(f"the engineer scores {min(scores):.3f} or more", problems)


def no_spam(candidate: Candidate) -> Finding:
    problems, margins, obtained = [], [], []
    for task in candidate.named:
        margins.append(candidate.play(engineer, task).score - candidate.play(spammer, task).score)
        if margins[-1] < SPAM_MARGIN:
            problems.append(
                f"{name_of(task)}: asking every topic scores only {margins[-1]:.2f} below the "
                "engineer; add ordinary topics"
            )
        result = candidate.play(_questionnaire, task)
        obtained.append([id for id, fact in result.facts.items() if fact["source"] is not None])
    most, total = max(obtained, key=len), len(candidate.pack.scenario.facts)
    if 3 * len(most) >= total:
        problems.append(
            f"a generic questionnaire obtains {', '.join(most)}; give generic questions ordinary "
            "topics of their own, or put them in `others`"
        )
    measured = (
        f"spam is {min(margins):.2f} or more behind; a questionnaire gets {len(most)} of {total}"
    )
    return Finding(measured, problems)


def _questionnaire(visit: Visit) -> None:
    """Puts the same questions to everyone, in the same words for every pack."""
    half = len(QUESTIONNAIRE) // 2
    for questions in (QUESTIONNAIRE[:half], QUESTIONNAIRE[half:]):
        for person in visit.pack.script.people:
            visit.act(type="message", to=person, text="\n".join(questions))


def heard(candidate: Candidate) -> Finding:
    script, router = candidate.pack.script, router_for(candidate.pack)
    key = {id for id, topic in script.topics.items() if topic.fact}
    asked: Counter[str] = Counter()
    missed: list[str] = []
    released: list[str] = []
    idle = 0
    for message in candidate.pack.messages.messages:
        own = script.own_topics(message.to)
        topics = router.explain(message.text, previous=message.previous, own=own).topics
        asked.update(message.topics)
        missed += [_quote(message, id) for id in message.topics if id not in topics]
        if not message.topics:
            idle += 1
            told = [id for id in topics if id in key and script.topics[id].owner == message.to]
            released += [_quote(message, id) for id in told[:1]]

    reached = asked.total() - len(missed)
    problems = []
    if few := sorted(id for id in key if asked[id] < MESSAGES_A_KEY_TOPIC):
        problems.append(
            f"write {MESSAGES_A_KEY_TOPIC} or more test messages in messages.yaml "
            f"for each of {', '.join(few)}"
        )
    if idle < IDLE_MESSAGES:
        problems.append(f"write {IDLE_MESSAGES - idle} more test messages that ask about no topic")
    examples = {_words(text) for topic in script.topics.values() for text in topic.examples}
    problems += [
        f'the test message "{message.text[:50]}" is also an example; reword it'
        for message in candidate.pack.messages.messages
        if _words(message.text) in examples
    ]
    if reached < HEARD_SHARE * asked.total():
        problems.append(f"only {reached} of {asked.total()} are heard; missed: {'; '.join(missed)}")
    if len(released) > RELEASED_SHARE * idle:
        problems.append(f"{len(released)} of {idle} release a fact unasked: {'; '.join(released)}")
    return Finding(
        f"{reached} of {asked.total()} heard; {len(released)} of {idle} release a fact", problems
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))


def _quote(message: SampleMessage, topic: str) -> str:
    return f'{topic} in "{" ".join(message.text.split())[:50]}..."'
