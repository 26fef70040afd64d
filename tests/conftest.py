import os
from pathlib import Path

import pytest

from fde_gym import Episode

PACKS = Path(__file__).parent / "packs"

collect_ignore = ["packs"]


@pytest.fixture(scope="session", autouse=True)
def _own_packs_and_cache(tmp_path_factory):
    """Tests find the tiny pack, and never touch the user's cache, packs or model accounts."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(
                (
                    "OPENAI_",
                    "ANTHROPIC_",
                    "GEMINI_",
                    "FDE_GYM_TOKEN",
                    "FDE_GYM_API_KEY",
                    "FDE_GYM_ROUTER",
                )
            ):
                patch.delenv(name)
        patch.setenv("FDE_GYM_SCENARIOS", str(PACKS))
        patch.setenv("FDE_GYM_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def shop():
    """An open episode of the tiny pack, at L3."""
    with Episode("corner-shop/base") as episode:
        yield episode
