import multiprocessing
import os
import subprocess
import sys

import pytest

from fde_gym.stakeholders import RouterError
from fde_gym.stakeholders.encoder import WEIGHTS, Encoder, fetch_model, load_encoder, locate_model

ROUTE = (
    "from fde_gym.stakeholders import EmbeddingRouter;"
    "print(EmbeddingRouter({'price': ['What does it cost?']}).route('How much does it cost?'))"
)


def run(code, **variables):
    environment = {k: v for k, v in os.environ.items() if k != "FDE_GYM_MODEL_DIR"}
    environment |= {name: str(value) for name, value in variables.items()}
    return subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True, check=False
    )


def test_importing_the_package_loads_nothing_heavy():
    done = run(
        # The top package imports gymnasium, and with it numpy, so its code is left unrun.
        "import importlib.util as u, sys;"
        "sys.modules['fde_gym'] = u.module_from_spec(u.find_spec('fde_gym'));"
        "import fde_gym.stakeholders.cache, fde_gym.stakeholders.encoder;"
        "print({'numpy', 'onnxruntime', 'tokenizers', 'huggingface_hub'} & set(sys.modules))"
    )
    assert done.stdout == "set()\n"


def test_like_texts_have_nearer_unit_vectors_than_unlike_ones():
    cost, price, rain = map(
        load_encoder().encode, ["What does it cost?", "What is the price?", "Will it rain?"]
    )
    assert cost @ cost == pytest.approx(1)
    assert cost @ price > cost @ rain + 0.3


def test_a_staged_model_serves_a_machine_with_no_network(tmp_path):
    staged = fetch_model(tmp_path / "model")
    done = run(ROUTE, FDE_GYM_MODEL_DIR=staged, HF_HUB_OFFLINE=1, HF_HUB_CACHE=tmp_path / "hub")
    assert done.stdout == "['price']\n"


def test_no_model_and_no_network_says_how_to_stage_one(tmp_path):
    error = run(ROUTE, HF_HUB_OFFLINE=1, HF_HUB_CACHE=tmp_path).stderr.splitlines()[-1]
    assert "RouterError: cannot download" in error
    assert "fde-gym doctor --fetch DIR" in error


def test_an_empty_staged_folder_is_an_error_not_a_reason_to_look_elsewhere(tmp_path):
    assert "RouterError: cannot read" in run(ROUTE, FDE_GYM_MODEL_DIR=tmp_path).stderr


def test_a_changed_model_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("FDE_GYM_MODEL_DIR", str(fetch_model(tmp_path)))
    assert locate_model() == tmp_path
    with (tmp_path / WEIGHTS).open("ab") as weights:
        weights.write(b"\0")
    assert locate_model() is None
    with pytest.raises(RouterError, match="fails its SHA-256 check"):
        Encoder(tmp_path)


def test_staging_into_a_file_names_the_cause(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(RouterError, match="cannot write"):
        fetch_model(tmp_path / "file")


def vector_bytes(text):
    return load_encoder().encode(text).tobytes()


def test_a_forked_child_encodes_as_its_parent_does():
    expected = vector_bytes("Who pays?")
    context = multiprocessing.get_context("fork")
    answers = context.Queue()
    child = context.Process(target=lambda: answers.put(vector_bytes("Who pays?")), daemon=True)
    child.start()
    assert answers.get(timeout=60) == expected
    child.join()
