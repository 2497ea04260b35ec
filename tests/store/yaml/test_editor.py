import copy
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnkeeper.store.text import decode, encode
from turnkeeper.store.yaml.editor import edit
from turnkeeper.store.yaml.emitter import as_written, inline, key_text, to_yaml
from turnkeeper.store.yaml.parser import parse

WORDS = st.sampled_from(["a", "b", "Норд", "No", "1984", "x y", "2[F]", "a: b", "-", "", "é"])
TEXTS = WORDS | st.integers(-9, 9) | st.booleans() | st.sampled_from(["one\ntwo\n", "a\nb"])
KEYS = st.sampled_from(["a", "b", "c", "d", "город", "E5", "7"])
DATA = st.recursive(
    TEXTS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4)
)
FILES = st.dictionaries(KEYS, DATA, min_size=1, max_size=4) | st.lists(DATA, min_size=1, max_size=4)


def scribble(value, rng, indent, notes):
    """YAML as a person might lay it out: mixed styles and indents, comments everywhere."""

    def note():
        notes.append(f"# note {len(notes)};")
        return notes[-1]

    lines = []
    pairs = value.items() if isinstance(value, dict) else ((None, item) for item in value)
    for key, item in pairs:
        lines += [" " * indent + note()] * (rng.random() < 0.3) + [""] * (rng.random() < 0.1)
        head = " " * indent + ("-" if key is None else f"{key_text(key)}:")
        beside = "  " + note() if rng.random() < 0.4 else ""
        if not (item and isinstance(item, dict | list)) or rng.random() < 0.3:
            lines.append(f"{head} {inline(item)}{beside}")
        elif isinstance(item, list) and rng.random() < 0.2:
            parts = [f"{' ' * indent}  {inline(part, True)},  {note()}" for part in item]
            lines += [f"{head} [{beside}", *parts, f"{' ' * indent}  ]"]
        elif key is None and not beside:
            lines.append(f"{head} {scribble(item, rng, indent + 2, notes).lstrip()}")
        else:
            steps = [0, 2, 4] if key is not None and isinstance(item, list) else [2, 4]
            lines += [head + beside, scribble(item, rng, indent + rng.choice(steps), notes)]
    return "\n".join(lines)


def collections(value):
    if isinstance(value, dict | list):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from collections(item)


def change(data, rng, action, key, value):
    holder = rng.choice(list(collections(data)))
    places = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
    if action == "remove" and places:
        del holder[rng.choice(places)]
    elif action == "replace" and places:
        holder[rng.choice(places)] = value
    elif isinstance(holder, list):
        holder.insert(rng.randint(0, len(holder)), value)
    else:
        holder.setdefault(key, value)


ACTIONS = st.tuples(st.sampled_from(["insert", "remove", "replace"]), KEYS, DATA)


@given(FILES, st.randoms(use_true_random=False), st.lists(ACTIONS, max_size=4), st.booleans())
def test_any_changes_give_exactly_the_new_data(data, rng, actions, last_line_end):
    data = as_written(data)
    text = scribble(data, rng, 0, []) + "\n" * last_line_end
    assert edit(text, data) == text
    for action in actions:
        change(data, rng, *copy.deepcopy(action))
    assert parse(edit(text, data)).value == as_written(data)


@given(FILES, st.randoms(use_true_random=False), KEYS, DATA)
def test_an_insertion_keeps_every_comment_in_order(data, rng, key, value):
    data = as_written(data)
    text = scribble(data, rng, 0, []) + "\n"
    change(data, rng, "insert", key, value)
    assert re.findall(r"# note \d+;", edit(text, data)) == re.findall(r"# note \d+;", text)


@given(st.dictionaries(KEYS, DATA, min_size=2), st.randoms(use_true_random=False), ACTIONS)
def test_other_entries_keep_their_bytes_and_line_ends(data, rng, action):
    data = as_written(data)
    parts = {key: scribble({key: item}, rng, 0, []) + "\n" for key, item in data.items()}
    raw = "".join(parts.values()).replace("\n", "\r\n").encode()
    touched = rng.choice(list(data))
    data[touched] = [data[touched]]
    change(data[touched], rng, *action)
    data[touched] = data[touched][0] if data[touched] else None
    edited = encode(edit(decode(raw), dict(reversed(data.items()))), raw).decode()
    assert "\n" not in edited.replace("\r\n", "")
    places = [edited.index(parts[key].replace("\n", "\r\n")) for key in data if key != touched]
    assert len(places) == len(data) - 1
    assert list(parse(decode(edited.encode())).value) == list(data)


@given(st.dictionaries(st.text(max_size=8), st.text() | st.lists(st.text()), max_size=3))
def test_any_text_survives_being_written(data):
    assert parse(decode(to_yaml(data).encode())).value == as_written(data)


@pytest.mark.parametrize(
    ("text", "data", "expected"),
    [
        ("size: 1  # small\n", {"size": 3}, "size: 3  # small\n"),
        (
            "a: {}  # such as\nb: 1\n",
            {"a": {"E5": "camp"}, "b": 1},
            "a:  # such as\n  E5: camp\nb: 1\n",
        ),
        ("a: [x,y]\n", {"a": ["x", "y", "z"]}, "a: [x,y, z]\n"),
        ("a: {x: 1, y: 2}\n", {"a": {"y": 3}}, "a: {y: 3}\n"),
        ("- a  # one\n# kept\n- b  # two\n- c\n", ["a", "c"], "- a  # one\n# kept\n- c\n"),
        ("- {w: 1}  # old\n", [{"w": 2}], "- {w: 2}\n"),
        ("- a: 1\n  b: 2\n", [{"a": 1}], "- a: 1\n"),
        ("a:  # why\n  - 1\nb: 1\n", {"a": [], "b": 1}, "a: []  # why\nb: 1\n"),
        ("```yaml\na: 1\n```\n", {"a": 1, "b": "No"}, '```yaml\na: 1\nb: "No"\n```\n'),
        ("# nothing yet", {"a": 1}, "# nothing yet\na: 1\n"),
        ("a:\nb: 1\n", {"a": 2, "b": 1}, "a: 2\nb: 1\n"),
    ],
)
def test_edits_read_as_a_person_would_make_them(text, data, expected):
    assert edit(text, data) == expected


def test_mixed_line_ends_become_the_first_lines():
    raw = b"a: 1\r\nb: 2\nc: 3\r\n"
    assert encode(edit(decode(raw), {"a": 1, "b": 2, "c": 4}), raw) == b"a: 1\r\nb: 2\r\nc: 4\r\n"
