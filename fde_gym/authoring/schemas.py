"""The JSON Schemas of a pack's YAML files: `python -m fde_gym.authoring.schemas FOLDER`."""

import json
import sys
from pathlib import Path

from pydantic import BaseModel

from fde_gym.engine.scenario import Messages, Scenario
from fde_gym.stakeholders.script import Script

DIALECT = "https://json-schema.org/draft/2020-12/schema"
MODELS: dict[str, type[BaseModel]] = {"scenario": Scenario, "people": Script, "messages": Messages}


def write_schemas(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, model in MODELS.items():
        schema = {"$schema": DIALECT, **model.model_json_schema()}
        (folder / f"{name}.json").write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write_schemas(Path(sys.argv[1] if sys.argv[1:] else "docs/schemas"))
