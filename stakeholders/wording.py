"""The turns of English that say whether a sentence asks something, and what it leans on."""

import re
import unicodedata
from functools import lru_cache


def _any(pattern: str) -> re.Pattern[str]:
    """Compile a pattern in which a space is a space, and a line break is only layout."""
    return re.compile(re.sub(r"\n\s*", "", pattern), re.IGNORECASE)


_AUX = (
    r"(?:(?:is|are|was|were|do|does|did|has|have|could|would|should|must)(?:n't)?"
    r"|am|can|can't|will|won't|shall|may|might)"
)
_WH = r"(?:what|which|who|whom|whose|when|where|why|how)"
_SUBJECT = r"(?:i|we|you|they|he|she|it|there|that|this|these|those|the|an?|any\w*|my|our|your)"
_LEARN = (
    r"(?:know|understand|confirm|clarify|ask|learn|hear|find out"
    rf"|(?:check|verify|figure out|work out) (?:{_WH}|whether|if|with you|my understanding))"
)
_WRONG = r"(?:wrong|mistaken|incorrect|not (?:right|correct|the case|ok|okay))"

OPENER = _any(
    r"""^(?:
    (?:hi|hello|hey|dear|good (?:morning|afternoon|evening)|thanks|thank you)
        (?: [\w.']+){0,2}? ?(?:[,:!]|- )
    |(?:hi|hello|hey)(?: \w+)?? (?=WH\b|AUX SUBJECT\b)
    |(?:(?:just |and )?(?:one|a|another|my) )?(?:more |quick |last |final |follow-up |other )*
        (?:question|thing|one|follow-up) ?(?:[,:]|- )
    |(?:ok|okay|great|sorry|understood|got it|sure|first|second|third|firstly|secondly|next
        |finally|lastly|specifically|in particular|additionally|now) ?(?:[,:]|- )
    |(?:also|and|but|so|then|please|kindly)\b,?|["'(@]
    ) *""".replace("WH", _WH)
    .replace("AUX", _AUX)
    .replace("SUBJECT", _SUBJECT)
)
"""Words that lead into a sentence and say nothing of its topic."""

INTERROGATIVE = _any(
    rf"""^(?:(?:(?:at|by|for|from|in|on|to|under) )?{_WH}
        (?:'s|(?:(?<!when)(?<!where)(?: (?!{_SUBJECT}\b|remains\b|\w+ed\b)[\w-]+){{1,3}})? {_AUX})
        \b(?! (?:left|done|next|new|changed|why)\b)
    |how (?:many|much|long|often|to)\b|(?:what|how) about\b|what (?:if|happens)\b|who \w+s\b
    |(?!(?:have|do|will|did) (?:an?|the|that|this|it)\b){_AUX} {_SUBJECT}\b
    |(?:is|are|does|should|must) (?!be\b|have\b|\w+ing\b|not\b|now\b)\w+
    |any (?:idea|chance|objections?)\b)"""
)
"""A question's word order, for when its question mark is missing."""

REQUEST = _any(
    rf"""^(?:tell|explain|describe|clarify|confirm|list|send|share|give|show|provide|specify
        |define|outline|summari[sz]e|detail|advise|remind|elaborate|verify|approve|forward
        |paste|quote|identify|spell out|lay out|break down|run me
        |point me|walk me|talk me|take me|help me|fill me|brief me|let (?:me|us) know|lmk)\b
        (?!:| (?:of|is|was|are|has)\b)
    |^(?:i |we )?(?:also |just |still |really )?(?:need|want)(?! to\b)\b
    |^(?:i'm |i am )?(?:looking for|curious|unsure|unclear|not sure|not clear|interested in)\b
    |\b(?:i|we)(?:'d| would)? (?:also |just |really )?
        (?:appreciate (?:any|an?|some|it if|knowing|your (?:view|input|guidance|advice))
        |like (?:an?|the|your|some|more))\b
    |\b(?:need|want|wanted|like|love|trying|hoping|keen|helpful|useful|help|be good|be great) to
        (?: better| double-)? ?{_LEARN}\b(?![.!]|$)
    |\bwonder(?:ing|ed)?\b|\b(?:if|hoping|hope) you (?:could|can)\b|^requesting\b
    |\b(?:unclear|not clear|not sure|unsure)(?: to me)? (?:{_WH}|whether|if)\b|\bmy question is\b
    |\b(?:don't|do not|can't|cannot|couldn't) (?:know|understand|tell|work out|figure out)
        (?: {_WH}| whether| if)\b
    |\bplease (?:tell|explain|describe|clarify|confirm|list|send|share|give|advise|let me know)\b
    |\b(?:help|helpful|useful) to (?:have|get|see)\b|\bi need (?:the|your)\b.{{1,60}} from you\b
    |^same (?:question )?(?:for|about|with)\b|\bif you disagree\b
    |^(?:just )?(?:to (?:confirm|check|double-check|be sure|clarify)|checking|confirming)\b
        (?: ?[,:-]| that\b| whether\b| if\b| my\b| i\b)(?! i've| i have)
    |\bunless (?:you (?:tell|say|object|disagree)|i hear)\b
    |\bcorrect me\b|\b(?:tell me|let me know|shout) if (?:\S+ ){{1,3}}{_WRONG}"""
)
"""A statement or command that wants an answer."""

HINTS_AT_ASKING = _any(
    r"""(?<!no )(?<!your )\bquestions? (?:about|on|regarding)\b|^ask:
    |\b(?:can't|cannot|couldn't|could not) find (?:the|out)\b"""
)
"""Asks, if nothing else in the message does."""

COURTESY = _any(
    r"""\b(?:let (?:me|us) know|lmk|tell me|shout) (?:if|when|should)
        (?: you(?:'d)? (?:have (?:any )?(?:more |further |other )?(?:questions|concerns|feedback)
        |need|want|like|would like)| anything| there(?:'s| is) anything| i can)\b
    |^(?:how are (?:you|things)|how's it going|how is it going|how have you been)
        (?: doing| today)?\W*$
    |^(?:do you have|have you got|got) a (?:quick )?(?:minute|moment|sec|second)\W*$
    |^(?:can|could|may) i ask (?:you )?(?:something|an? (?:\w+ )*questions?)\W*$
    |^does (?:that|this) (?:help|make sense)\W*$
    |^(?:can|could) you help me with something\W*$|^(?:i )?(?:need|want) nothing\b"""
)
"""Asks in form only."""

CHECK = _any(
    rf"""^(?:right|correct|yes|no|true|ok|okay|agreed?|thoughts|(?:any|your) thoughts
    |(?:is|isn't) (?:that|this|it|my \w+) (?:right|correct|accurate|true|so|the case)
    |(?:am i|have i got (?:that|this|it)|do i have (?:that|this|it)) (?:right|correct|wrong)
    |(?:does (?:that|this) )?(?:sound|seem|look)s? (?:right|correct)
    |(?:(?:can|could|would) you )?(?:please )?(?:confirm|clarify|explain|advise|help|take a look)
        (?: (?:that|this|it|why))?(?: please)?
    |(?:correct me|tell me|let me know|shout) if (?:\S+ ){{1,3}}{_WRONG}|let me know
    |(?:tell me|let me know|shout) if you disagree
    |any (?:\w+ )?(?:pointers|guidance|help|details?|clarity|insights?|ideas?)\b.{{0,40}}
    )\W*$"""
)
"""Asks only for a verdict on what was just said."""

ASSENT = _any(
    r"""^(?:(?:is|does|would) (?:that|this)(?: \w+)?(?: be)?
        (?: ok| okay| fine| acceptable| alright| work| sound good)(?: (?:with|for|to) you)?
    |(?:are you|would you be) (?:ok|okay|happy|comfortable|fine) with (?:that|this)(?: \w+)?
    |(?:ok|okay|fine|alright) (?:with|by) you|do you agree|any objections?)\W*$"""
)
"""Asks for agreement to a plan, not for a fact."""

POINTS_BACK = _any(
    r"""\b(?:it(?! (?:be )?(?:possible|ok|okay|fine|true|safe|correct|right) (?:to|if|that|for)\b)
    |its|they|them|their|him|those|these|such|the same|either|both|the (?:former|latter)
    |this(?! (?:week|month|year|morning|afternoon|quarter|project|company|team|time)))\b
    |\b(?:AUX|about|for|of|on|with|to|in|from|by|after|before|under|like|than) that\b
    |\bthat(?: \w+)?\W*$|^that\b""".replace("AUX", _AUX)
)
"""Leans on something said before."""

CONTINUES = _any(
    r"""^\W*(?:even|only|what if|(?:what|how) about|since when|including|if (?:so|not))\b
    |\b(?:instead|as well|too)\W*$|^and(?: \S+){1,5}$|^(?:why|how so|how come|really
    |meaning)(?: not)?\W*$
    |\b(?:an example|more specific|more detail|elaborate|say more|tell me more|you mean|you sure
    )\b"""
)
"""Carries on from the last answer."""

OFFERS_EXAMPLE = _any(
    r"""\b(?:examples?|for instance|e\.g|here(?: is|'s| are)|see|take|look at)\b.*\b[a-z]+-?\d{2}
    |\b[a-z]+-?\d{2}.*\b(?:example|for instance)\b|^[a-z]+-?\d[\w-]+\W*$"""
)

ASIDE = _any(
    r"""^(?:before (?:i|we)|now that|apart from|aside from|other than|besides|thanks? (?:you )?for
    |i've|i have|i know|i'm (?:working|looking|going))\b[^,?]{3,200}?(?:, | (?=i'd |i would ))"""
)
"""A first clause that is background to the question after it."""

BARE = _any(
    rf"""^(?>(?:{_AUX}|{_WH}|i|we|you|me|the|an?|s|d|be|to|for|in|out|or|not|of|on|with|about
    |there|here|much|many|long|often|exactly|usually|normally|right|correct|best|usual|proper
    |way|rule|policy|reason|cause|mechanism|approach|limit|deal|going|advice|view|take|think
    |(?:treat|handl|count|mean|happen|matter|work|appl|includ|exclud|expect|allow)
        (?:e?[sd]?|y|ie[sd]|ing|ment)
    |recommend|suggest|let|know|tell|realistic|reasonable|normal|typical|each|these|those
    |following|need|like|please|answer|confirm|clarify|explain|help|few|couple|two|three
    |things?|questions?)\b\W*)+$"""
)
"""Has no word that names a subject: "What's the right treatment?"."""

OF_A_LIST = _any(r"\b(?:each|these|those|the following)\b")

SORTS_A_LIST = _any(r"\b(?:which|each|any) of (?:these|those|the following)\b")

THANKS = _any(r"^(?:thanks|thank you|(?:that|this)(?:'s| is| was)? (?:\w+ )?(?:help|makes sense))")

NEW_SUBJECT = _any(
    r"""^(?:separately|unrelated(?:ly)?|anyway|by the way|btw|on (?:a|an) ?(?:different|separate
    |unrelated|other) \w+|(?:setting |leaving |putting )?(?:all )?that aside|changing \w+
    |(?:different|separate|unrelated|new) (?:topic|question|subject))\b\W*"""
)

ANNOUNCES_QUESTIONS = _any(
    r"""\b(?:(?<!no )(?<!your )(?:questions?|queries)|clarif\w+|unknowns
    |(?:to|you|please) (?:ask|confirm|check|know)|(?<!no )need\b(?! to\b))"""
)
"""In the line above a list, makes each item a question."""

NEXT_CLAUSE = _any(
    rf"""(?:,? (?:and|but|plus)(?: also| then)?,?|,) (?=
        (?:if (?:so|not),? )?(?:{_WH}|whether)\b|{_AUX} {_SUBJECT}\b)
    |, and (?={_AUX}\b)|; *"""
)
"""Where one question ends and another may start, within a sentence."""

SENTENCE_WORD = _any(
    rf"""\b(?:{_AUX}|i|we|you|it|the|my|our|now|done|ready|live|complete|fyi|update|status
    |thanks|thank|hi|hello|hey|ok|okay|regards|cheers|noted|good|great|yes|no|bye
    |\w{{2,}}ed(?= *(?:[,;:.]|$))
    |^(?!un)\w{{2,}}ed|^\w{{2,}}ing (?=on|in|at|through))\b"""
)
"""Makes a run of words more than a list of keywords."""

_ID = re.compile(r"\b[a-z]{1,5}[-_#]?\d{3,}[\w-]*")
_FRAME = _any(
    r"""^(?:(?:can|could|would|will) you (?:please |also |kindly )*)?
    (?:tell me|let me know|explain|clarify|confirm|remind me)
        (?: about| whether| if| that)? (?=\S+ \S)
    |^(?:do you know|am i (?:right|correct|reading \w+ \w+)|is it (?:true|correct|right)
    |my understanding is|i(?:'m| am)? assum(?:e|ing)|i take it
    |i(?:'d| would)? (?:need|want|like) to (?:know|understand|confirm|check)
    |(?:i was |i'm |i am )?wondering|i wonder|(?:just )?to confirm[,:]?)(?: whether| if| that)? """
)
_TYPOGRAPHY = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"', "\u2014": " - ", "\u2013": "-"}
)
_LONG_RUN = re.compile(r"([?!.])[?!.]{3,}")
_EMPHASIS = re.compile(r"\*\*+|`+|\b_+|_+\b|\*(?=\w)|(?<=[\w?.])\*|[\u200b\ufeff]")


def plain(text: str) -> str:
    """The text without markdown's emphasis, and in the characters that the patterns expect."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
    # The patterns would rescan a long run of marks from each of its characters.
    return _EMPHASIS.sub("", _LONG_RUN.sub(lambda run: run[1], text))


@lru_cache(maxsize=256)
def unopened(sentence: str) -> str:
    """The sentence without its greeting and other leading words."""
    while (found := OPENER.match(sentence)) and found.end() < len(sentence):
        sentence = sentence[found.end() :]
    return sentence


def gist(text: str) -> str:
    """What the encoder reads: one spelling for texts that differ only in manner."""
    text = unopened(" ".join(plain(text).lower().split()))
    text = _ID.sub("", _FRAME.sub("", text)).replace("_", " ")
    return " ".join(text.split()).rstrip(".?!:;, ") + "?"
