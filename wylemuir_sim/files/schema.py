"""JSON Schemas of packs and scenarios, with which an editor can complete and check them."""

import json
from typing import Any

from wylemuir_sim.files.packs import PackKeys
from wylemuir_sim.files.scenario_keys import ScenarioKeys

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}
_LENGTHS = {"array": "maxItems", "object": "maxProperties"}


def schema_texts() -> dict[str, str]:
    """The text of each schema, by its file name in `assets/schemas`."""
    texts = {}
    for name, model in (("pack", PackKeys), ("scenario", ScenarioKeys)):
        schema = {"$schema": _DIALECT, **_standard(model.model_json_schema())}
        schema["title"] = f"Wylemuir Sim {name}"
        texts[f"{name}.schema.json"] = json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
    return texts


def _standard(schema: Any) -> Any:
    """Pydantic leaves a limit under its own name when the field has a validator of ours."""
    if isinstance(schema, list):
        return [_standard(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    names = {**_BOUNDS, "maxLength": _LENGTHS.get(str(schema.get("type")), "maxLength")}
    return {names.get(key, key): _standard(value) for key, value in schema.items()}
