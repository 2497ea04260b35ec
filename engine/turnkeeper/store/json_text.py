"""JSON as people pass it on: fenced, or with the quotes of a word processor."""

import json
import re
from typing import Any

from turnkeeper.core.problems import Where, refusal
from turnkeeper.store.yaml.parser import MOST_DEPTH
from turnkeeper.store.yaml.repairs import refuse_foreign


def read_json(text: str, file: str) -> Any:
    refuse_foreign(text, file)
    if not text.strip():
        raise refusal("file.empty", Where(file, (), 1, 1))
    text = re.sub(r"(?m)^[^\S\n]*(```\w*|\[/?code\])[^\S\n]*$", "", text)

    def no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            key = next(key for n, (key, _) in enumerate(pairs) if key in dict(pairs[:n]))
            raise refusal("file.same-key", Where(file, (), 1, 1), key=key, other=key)
        return found

    first = None
    for spelling in (text, re.sub("[“”„]", '"', text.replace("\u00a0", " "))):
        try:
            return json.loads(spelling, object_pairs_hook=no_repeats, strict=False)
        except RecursionError:
            raise refusal("file.too-deep", Where(file, (), 1, 1), most=MOST_DEPTH) from None
        except ValueError as error:
            line, column = getattr(error, "lineno", 1), getattr(error, "colno", 1)
            first = first or Where(file, (), line, column)
    raise refusal("file.bad-json", first or Where(file))
