"""Take a message apart into the things it asks, each with the statements that lead up to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby, islice

from fde_gym.stakeholders import wording

CONTEXT_SENTENCES = 3
POINTER_WORDS = 8
EXAMPLE_WORDS = 40
MAX_JOINTS = 8

_FENCE = re.compile(r"```[^`\n]*\n.*?```", re.DOTALL)
_MARKER = re.compile(r"^(?:[-*+\u2022] +|\(?(?:\d{1,2}|[a-h])[.)] +|q\d{1,2}[.:)] *)", re.I)
_INLINE_MARKER = re.compile(r" (?=\((?:\d|[a-h])\) |\d\) |Q\d[.:)] )|(?<=[:?.]) (?=\d\. )")
_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bmr)(?<!\bms)(?<!\bdr)(?<!\bapprox)(?<!\bincl)"
    r"(?:(?<!\betc)\.|[?!])[.?!]*[\"')\]]*(?: +|$)|\?+(?=[a-z]{2,} )",
    re.IGNORECASE,
)
_QUESTION_MARK = re.compile(r"\?\W*$")
_ENDS_IN_QUOTATION = re.compile(r'\w:? "[^"]*\?"\.?$')
_PAUSE = re.compile(r": | - |; |, (?:but|so) ")
_ADDRESS = re.compile(r"^[\w']+(?: [\w']+)?(?:,| -) ")
_TAG = re.compile(r", (?:right|correct|yes|no|ok|please|thanks)\W*$", re.IGNORECASE)
_CONJUNCTION = re.compile(r" (?:and|or|as well as|plus|&|/) ", re.IGNORECASE)
_LIST_JOINT = re.compile(
    r",? (?:and|as well as|plus|&|or(?= an? | the )) |[,;] *| / ", re.IGNORECASE
)


@dataclass(frozen=True)
class Ask:
    """One question or request."""

    text: str
    context: tuple[str, ...] = ()
    """The statements that it may be about."""
    fresh: bool = False
    """The writer said that this is a new subject."""
    gives_example: bool = False

    @cached_property
    def continues(self) -> bool:
        """It asks for more of what was last said."""
        text = wording.unopened(self.text)
        empty = wording.CHECK.match(text) or wording.BARE.match(text)
        return bool(self.gives_example or empty or wording.CONTINUES.search(self.text))

    @cached_property
    def leans(self) -> bool:
        """It cannot be understood by itself."""
        points_back = wording.POINTS_BACK.search(wording.unopened(self.text))
        return self.continues or self.seeks_assent or bool(points_back)

    @property
    def may_follow_up(self) -> bool:
        """It points back early. A later "it" mostly means something in the same sentence."""
        text = wording.unopened(self.text)
        pointer = wording.POINTS_BACK.search(text)
        early = pointer is not None and text.count(" ", 0, pointer.start()) < POINTER_WORDS
        return self.continues or early

    @property
    def seeks_assent(self) -> bool:
        return bool(wording.ASSENT.match(wording.unopened(self.text)))


@dataclass(frozen=True)
class _Sentence:
    text: str
    asks: bool
    starts_item: bool = False


def find_asks(message: str) -> list[Ask]:
    """What the message asks, in order. A message that only states things asks nothing."""
    sentences = _sentences(message)
    asks: list[Ask] = []
    context: list[str] = []
    fresh = False
    for sentence in sentences:
        if sentence.starts_item:
            context = []
        text = sentence.text
        if turn := wording.NEW_SUBJECT.match(wording.unopened(text)):
            text, context, fresh = turn.string[turn.end() :], [], True
        if not sentence.asks:
            # A greeting, thanks or a signature says nothing about the subject.
            said = wording.unopened(text)
            if sentence.starts_item or (len(said.split()) > 2 and not wording.THANKS.match(said)):
                context.append(text)
            continue
        if context and wording.CHECK.match(wording.unopened(text)):
            text = f"{context.pop()} {text}"
        first, *rest = _clauses(text)
        asks.append(Ask(first, tuple(context[-CONTEXT_SENTENCES:]), fresh))
        asks += [Ask(clause) for clause in rest]
        context, fresh = [], False
    if len(asks) == 1 and not asks[0].context:  # the question came first, and its background after
        asks = [replace(asks[0], context=tuple(context[:CONTEXT_SENTENCES]))]
    return asks or _hints(sentences) or _keywords(sentences)


def find_example(message: str) -> list[Ask]:
    """A message like "Here is one: EV-2207" renews the question that wanted an example."""
    text = " ".join(wording.plain(message).split())
    offers = len(text.split()) <= EXAMPLE_WORDS and wording.OFFERS_EXAMPLE.search(text)
    return [Ask(text, gives_example=True)] if offers else []


def list_items(text: str) -> list[str]:
    """The parts of "A, B and C", or nothing if the text is no list."""
    text = _TAG.sub("", wording.unopened(text))
    parts = [part for part in _LIST_JOINT.split(text) if part.strip()]
    # One comma alone mostly sets off a clause.
    return parts if len(parts) > 2 or (len(parts) == 2 and _CONJUNCTION.search(text)) else []


def _sentences(message: str) -> list[_Sentence]:
    blocks = [
        (is_list, [[_Sentence(text, _asks(text)) for text in _split(line)] for line, _ in lines])
        for is_list, lines in groupby(_lines(message), key=lambda line: line[1])
    ]
    prose = [[] if is_list else list(chain(*lines)) for is_list, lines in blocks]
    for n, (is_list, items) in enumerate(blocks):
        if is_list:
            before = prose[n - 1] if n else []
            after = prose[n + 1] if n + 1 < len(blocks) else []
            prose[n] = _read_list([item for item in items if item], before, after)
    return list(chain(*prose))


def _read_list(
    items: list[list[_Sentence]], before: list[_Sentence], after: list[_Sentence]
) -> list[_Sentence]:
    """A list's sentences. A neighbour that only asks about the items hands its asking to them."""
    announced = False
    if before and not wording.COURTESY.search(lead := before[-1].text):
        announced = bool(wording.ANNOUNCES_QUESTIONS.search(lead))
        # In "the rules for (1) this and (2) that?" the question mark is the lead's.
        runs_on = lead[-1] not in ".?!:" and (before[-1].asks or _only_the_last_asks(items))
        if runs_on or (before[-1].asks and _hands_over(lead)):
            announced = True
            before.pop()
        elif before[-1].asks:
            announced = lead.endswith(":")
    unasked = not any(sentence.asks for item in items for sentence in item)
    if unasked and after and after[0].asks and _hands_over(after[0].text):
        announced = True
        after.pop(0)
    sentences = []
    for item in items:
        if any(sentence.asks for sentence in item):
            sentences += [replace(item[0], starts_item=True), *item[1:]]
        elif announced:
            sentences.append(_Sentence(" ".join(s.text for s in item), True, starts_item=True))
        else:
            sentences += item
    return sentences


def _only_the_last_asks(items: list[list[_Sentence]]) -> bool:
    asking = [sentence.asks for item in items for sentence in item]
    return len(asking) > 1 and asking[-1] and not any(asking[:-1]) and items[0][0].text[0].islower()


def _hands_over(question: str) -> bool:
    text = _ADDRESS.sub("", wording.unopened(question))
    points = text.endswith(":") or wording.OF_A_LIST.search(text)
    return bool(wording.SORTS_A_LIST.search(text) or (points and wording.BARE.match(text)))


def _lines(message: str) -> Iterator[tuple[str, bool]]:
    """Each paragraph or list item on one line, and whether it is an item."""
    # Code is quoted, not said, unless it is all that there is.
    prose = _FENCE.sub("\n\n", message)
    lines: list[str] = []
    for raw in wording.plain(prose if prose.strip() else message).splitlines():
        line = " ".join(raw.split()).lstrip("#> ")
        wrapped = lines and len(lines[-1]) > 15 and lines[-1][-1] not in ".?!:,"
        if wrapped and line[:1].islower() and not _MARKER.match(line):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    for line in filter(None, lines):
        for part in _INLINE_MARKER.split(line):
            yield _MARKER.sub("", part), bool(_MARKER.match(part))


def _split(line: str) -> Iterator[str]:
    start = 0
    ends = [found.end() for found in _SENTENCE_END.finditer(line)]
    for end in [*ends, len(line)]:
        sentence, start = line[start:end].strip(), end
        aside = wording.ASIDE.match(wording.unopened(sentence))
        if aside and _opens_a_question(tail := aside.string[aside.end() :]):
            yield aside[0].rstrip(", ")
            sentence = tail
        # "I have done this; how does that work?" is a statement and a question.
        for pause in islice(_PAUSE.finditer(sentence), MAX_JOINTS):
            head, tail = sentence[: pause.start()], sentence[pause.end() :]
            if len(head.split()) > 3 and _opens_a_question(tail) and not _asks(head):
                yield head
                sentence = tail
                break
        if any(character.isalnum() for character in sentence):
            yield sentence


def _asks(sentence: str) -> bool:
    text = wording.unopened(sentence)
    if wording.COURTESY.search(text):
        return False
    if _QUESTION_MARK.search(text) and not _ENDS_IN_QUOTATION.search(text):
        return True
    if wording.CHECK.match(text):
        return len(text.split()) > 1 or "please" in sentence.lower()  # a lone "OK." asks nothing
    return _opens_a_question(text) or _opens_a_question(_ADDRESS.sub("", text))


def _opens_a_question(text: str) -> bool:
    text = wording.unopened(text)
    return bool(wording.INTERROGATIVE.match(text) or wording.REQUEST.search(text))


def _clauses(sentence: str) -> list[str]:
    """The separate questions of "How long is it, and who pays?"."""
    clauses, start = [], 0
    for joint in islice(wording.NEXT_CLAUSE.finditer(sentence), MAX_JOINTS):
        head, tail = sentence[start : joint.start()], sentence[joint.end() :]
        whole = len(wording.unopened(head).split()) > 2 and len(tail.split()) > 2
        if whole and (start or _opens_a_question(head)):
            clauses.append(head)
            start = joint.end()
    return [*clauses, sentence[start:]]


def _hints(sentences: list[_Sentence]) -> list[Ask]:
    return [Ask(s.text) for s in sentences if wording.HINTS_AT_ASKING.search(s.text)]


def _keywords(sentences: list[_Sentence]) -> list[Ask]:
    """Words with no sentence round them are taken as a search box would take them."""
    texts = [wording.unopened(sentence.text) for sentence in sentences]
    if any(wording.SENTENCE_WORD.search(text) or text[-1] in ".!:" for text in texts):
        return []
    return [Ask(part, fresh=True) for text in texts for part in _LIST_JOINT.split(text) if part]
