"""What `make generated` writes into the schemas and the docs, from the engine's tables."""

import json
import re
from pathlib import Path
from typing import Any

from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.underhive.entries import ENTRIES

PROJECT = Path(__file__).parent.parent
SCHEMAS = PROJECT / "schemas/turnkeeper_schemas"
EFFECTS_PAGE = PROJECT / "docs/mandate/effects.md"


def laid_out(value: Any, indent: str = "") -> str:
    """JSON with a line for each key of a file's mapping, and none for the details of one key."""
    flat = json.dumps(value, ensure_ascii=False)
    if not re.search(r'"(properties|anyOf|\$defs)": ', flat) and not describes_keys(value):
        return flat
    inner = indent + "  "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + laid_out(item, inner) for item in value) + f"\n{indent}]"
    lines = (f'{inner}"{key}": {laid_out(item, inner)}' for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def describes_keys(value: Any) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return bool(parts) and all(isinstance(part, dict) for part in parts)


def schema(name: str, path: str, value: Any) -> tuple[Path, str]:
    file = SCHEMAS / "mandate" / f"{name}.json"
    whole = holder = json.loads(file.read_bytes())
    *steps, last = path.split()
    for step in steps:
        holder = holder[step]
    holder[last] = value
    return file, laid_out(whole) + "\n"


def entries_schema() -> tuple[Path, str]:
    file = SCHEMAS / "underhive/entries.json"
    whole = json.loads(file.read_bytes())
    kinds, listed = [{"$ref": f"#/$defs/{verb}-entry"} for verb in ENTRIES], whole["anyOf"][-1]
    whole["anyOf"] = [*kinds, listed | {"items": {"anyOf": kinds}}]
    return file, laid_out(whole) + "\n"


def effects_page() -> tuple[Path, str]:
    rows = []
    for type_ in EffectType:
        keys = ", ".join(filter(None, [type_.form.value, *(f"`{key}`" for key in type_.form.keys)]))
        rows.append(f"| `{type_}` | {keys} | {type_.form.does} |\n".replace("|  |", "| |"))
    head = "| Type | Takes | Does |\n|---|---|---|\n"
    before, _, rest = EFFECTS_PAGE.read_text(encoding="utf-8").partition(head)
    return EFFECTS_PAGE, before + head + "".join(rows) + rest[rest.index("\n\n") + 1 :]


def lasting_effect_keys() -> dict[str, Any]:
    """Those of any effect, less the two that are spent in giving it, and those of its record."""
    effect, lasting = (
        json.loads((SCHEMAS / f"mandate/{name}.json").read_bytes())[top]["effects"]["items"][
            "properties"
        ]
        for name, top in (("defs", "$defs"), ("empire", "properties"))
    )
    kept = {key: value for key, value in effect.items() if key not in ("scope", "duration")}
    return kept | {key: lasting[key] for key in ("source", "source_ru", "city", "until")}


def generated() -> dict[Path, str]:
    """Each file, with the text that it should have."""
    miracle = "properties miracles additionalProperties properties"
    return dict(
        [
            schema("defs", "$defs effect_type enum", list(EffectType)),
            schema("rules", f"{miracle} mechanism enum", list(filter(None, Mechanism))),
            schema("empire", "properties effects items properties", lasting_effect_keys()),
            entries_schema(),
            effects_page(),
        ]
    )


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_bytes(text.encode())
