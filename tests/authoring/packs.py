"""Copies of the template, whole or broken, and what a check says of them."""

import tempfile
from pathlib import Path

from fde_gym.authoring.admission import admit
from fde_gym.authoring.new_pack import TEMPLATE
from fde_gym.engine.catalogue import load_pack
from tests.shop import altered_copy


def template_with(tmp_path, changes, name="hire"):
    return altered_copy(Path(tempfile.mkdtemp(dir=tmp_path)) / name, changes, TEMPLATE)


def verdict(folder, check, draws=0):
    [found] = admit(load_pack(folder), [check], draws)
    return found
