"""The router that compares each question in a message with the topics' examples."""

import re
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from fde_gym.stakeholders.cache import DiskCache
from fde_gym.stakeholders.encoder import DIMENSIONS, load_encoder
from fde_gym.stakeholders.routing import Question, Routing


class EmbeddingRouter:
    def __init__(self, topics: Mapping[str, Sequence[str]], others: Sequence[str] = ()) -> None:
        self._examples: list[tuple[str | None, str]] = [
            (topic, text) for topic, texts in topics.items() for text in texts
        ]
        self._examples += [(None, text) for text in others]
        texts = [text for _, text in self._examples]
        stored = DiskCache("vectors", 2**26).fetch(
            repr(texts), lambda: b"".join(load_encoder().encode(t).tobytes() for t in texts)
        )
        self._vectors = np.frombuffer(stored, np.float32).reshape(-1, DIMENSIONS)

    def route(
        self, message: str, *, previous: str | None = None, own: Collection[str] | None = None
    ) -> list[str]:
        return self.explain(message, previous=previous, own=own).topics

    def explain(
        self, message: str, *, previous: str | None = None, own: Collection[str] | None = None
    ) -> Routing:
        questions = []
        for text in re.findall(r"[^.?!\n]+\?", message):
            topic, _, score = self.nearest(text, 1)[0]
            questions.append(Question(text.strip(), topic if score > 0.4 else None, score, "near"))
        return Routing(tuple(questions))

    def nearest(self, text: str, n: int = 5) -> list[tuple[str | None, str, float]]:
        similarity = self._vectors @ load_encoder().encode(text)
        return [(*self._examples[i], float(similarity[i])) for i in np.argsort(-similarity)[:n]]
