"""Rewriting a YAML text to hold new data, touching only the entries that differ."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.store.yaml.emitter import (
    after_dash,
    after_key,
    as_written,
    inline,
    key_text,
    to_yaml,
)
from turnkeeper.store.yaml.parser import Node, parse

_DASH = re.compile(r"^[^\S\n]*([-–—−•])(?=\s|\Z)", re.MULTILINE)
_COMMENT = re.compile(r"(?:^|[^\S\n]+)#.*", re.MULTILINE)

Pairs = list[tuple[int | None, int | None]]


def edit(text: str, data: Any, file: str = "") -> str:
    """Returns the text changed to hold `data`. It is parsed again, and refused unless it does."""
    root, data = parse(text, file), as_written(data)
    if root.value == data:
        return text
    editor = _Editor(text)
    if root.value and data and isinstance(data, type(root.value)) and root.kind != "scalar":
        end = editor.line_end(root.end) if root.is_block else root.end
        middle = editor.block(root, data) if root.is_block else editor.flow(root, data)
        edited = text[: root.start] + middle + text[end:]
    else:
        head, tail = text[: root.start], text[root.end :].lstrip(" ").removeprefix("\n")
        edited = head + "\n" * (head[-1:] not in "\n") + to_yaml(data) + tail
    for candidate in (edited, edited + "\n"):  # a `|` text needs its last line end
        try:
            if parse(candidate).value == data:
                return candidate
        except CampaignError:
            break
    raise refusal("store.cannot-edit", Where(file))


def align(old: Sequence[Any], new: Sequence[Any]) -> Pairs:
    """Which old item became which new one. None stands for an item added or removed."""
    pairs: Pairs = []
    for tag, was, was_end, now, now_end in _runs(
        list(map(_canonical, old)), list(map(_canonical, new))
    ):
        one_for_one = was_end - was == now_end - now
        for index in range(was, was_end):
            heirs = range(now, now_end)
            if tag == "equal" or (one_for_one and not isinstance(old[index], dict)):
                heir = now if heirs else None
            else:
                scores = [_likeness(old[index], new[other]) for other in heirs]
                heir = now + scores.index(max(scores)) if scores and max(scores) >= 0.5 else None
            if heir is not None:
                pairs += [(None, added) for added in range(now, heir)]
                now = heir + 1
            pairs.append((index, heir))
        pairs += [(None, added) for added in range(now, now_end)]
    return pairs


def _runs(old: list[str], new: list[str]) -> Iterator[tuple[str, int, int, int, int]]:
    """difflib's runs, with the common ends fixed first so that twin items keep their places."""
    from difflib import SequenceMatcher

    most = min(len(old), len(new))
    head = next((n for n in range(most) if old[n] != new[n]), most)
    tail = next((n for n in range(most - head) if old[~n] != new[~n]), most - head)
    old_end, new_end = len(old) - tail, len(new) - tail
    yield "equal", 0, head, 0, head
    matcher = SequenceMatcher(None, old[head:old_end], new[head:new_end], autojunk=False)
    for tag, was, was_end, now, now_end in matcher.get_opcodes():
        yield tag, head + was, head + was_end, head + now, head + now_end
    yield "equal", old_end, len(old), new_end, len(new)


def _canonical(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(sorted(f"{key!r}:{_canonical(v)}" for key, v in value.items())) + "}"
    return f"[{','.join(map(_canonical, value))}]" if isinstance(value, list) else repr(value)


def _likeness(old: Any, new: Any) -> float:
    """Scores two mappings from 0 to 1. From 0.5, or with one first key, they are one item."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return 0
    first = next(iter(old), None)
    kept = first is None or (first in new and isinstance(old[first], dict | list))
    same = sum(key in new and new[key] == value for key, value in old.items())
    return (kept or old[first] == new.get(first)) / 2 + same / (len(old | new) or 1) / 2


def _pairs(node: Node, new: Any) -> tuple[Pairs, list[Any], list[str]]:
    """Returns the pairs of old and new entries, the new values, and a mapping's new keys."""
    if node.kind == "list":
        return align(node.value, new), new, []
    keys = list(new)
    index = {key: number for number, key in enumerate(keys)}
    followers: dict[str | None, Pairs] = {}
    last = None
    for key in keys:
        if key in node.value:
            last = key
        else:
            followers.setdefault(last, []).append((None, index[key]))
    pairs = followers.get(None, [])
    for number, key in enumerate(node.value):
        pairs += [(number, index.get(key)), *followers.get(key, [])]
    return pairs, list(new.values()), keys


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text

    def line_end(self, index: int) -> int:
        end = self.text.find("\n", index)
        return len(self.text) if end < 0 else end

    def column(self, index: int) -> int:
        return index - self.text.rfind("\n", 0, index) - 1

    def block(self, node: Node, new: Any) -> str:
        """Returns a block collection's new text, from its start to the end of its last line."""
        indent, starts, gaps = self.column(node.start), self._starts(node), [""]
        for child, start in zip(node.children, starts[1:], strict=False):
            gaps.append(self.text[self.line_end(child.end) + 1 : start - self.column(start)])
        pairs, values, keys = _pairs(node, new)
        nested = [child for child in node.children if child.kind == "map" and child.value]
        flow = not nested[-1].is_block if nested else None
        lines = ""
        for was, now in pairs:
            if was is not None and (now is not None or gaps[was].strip()):
                lines += gaps[was]
            if now is None:
                continue
            if was is not None:
                entry = self._entry(node, was, starts[was], values[now])
            elif keys:
                as_flow = bool(flow) and len(nested) == len(node.children)
                entry = key_text(keys[now]) + ":"
                entry += after_key(values[now], indent, as_flow)
            else:
                entry = "-" + after_dash(values[now], indent, flow)
            lines += f"{' ' * indent}{entry}\n"
        return lines.lstrip(" ").removesuffix("\n")

    def flow(self, node: Node, new: Any) -> str:
        """Returns the new text of a collection in brackets."""
        text = self.text
        if not (node.children and new and text[node.start] in "[{"):
            return inline(new, True)
        starts = [part.start for part in node.keys or node.children]
        after = [text[c.end : s] for c, s in zip(node.children, starts[1:], strict=False)]
        lead, trail = text[node.start : starts[0]], text[node.children[-1].end : node.end - 1]
        new_line = "\n" + " " * max(self.column(starts[-1]), self.column(node.start) + 1)
        usual = f",{new_line}" if after and all("\n" in gap for gap in after) else ", "
        if "#" in trail:
            comments, _, trail = trail.rpartition("\n")
            after.append("," + comments.lstrip(" ").removeprefix(",").replace("#", " #", 1))
            after[-1], trail = after[-1] + new_line, ""
        else:
            after.append(usual)
        pairs, values, keys = _pairs(node, new)
        pieces = []
        for was, now in pairs:
            if now is None:
                continue
            label = f"{key_text(keys[now])}: " if keys else ""
            piece = label + inline(values[now], True)
            if was is not None:
                child = node.children[was]
                if child.value == values[now]:
                    piece = text[starts[was] : child.end]
                elif child.start < child.end:
                    piece = text[starts[was] : child.start] + self._inline(child, values[now], True)
            pieces += [piece, usual if was is None else after[was]]
        if "#" not in pieces[-1]:
            pieces.pop()
        return lead + "".join(pieces) + trail + text[node.end - 1]

    def _starts(self, node: Node) -> list[int]:
        if node.kind == "map":
            return [key.start for key in node.keys]
        dashes = (_DASH.search(self.text, self.line_end(c.end)) for c in node.children[:-1])
        return [node.start] + [dash.start(1) for dash in dashes if dash]

    def _inline(self, node: Node, new: Any, in_flow: bool) -> str:
        if node.kind != "scalar" and isinstance(new, type(node.value)):
            return self.flow(node, new)
        return inline(new, in_flow)

    def _entry(self, parent: Node, index: int, start: int, new: Any) -> str:
        """Returns the new text of one entry of a block collection."""
        text, node = self.text, parent.children[index]
        head, tail = text[start : node.start], text[node.end : self.line_end(node.end)]
        if node.value == new:
            return text[start : node.end] + tail
        filled = isinstance(new, dict | list) and bool(new)
        if filled and node.children and isinstance(new, type(node.value)):
            return head + (self.block(node, new) if node.is_block else self.flow(node, new) + tail)
        indent = self.column(start)
        if parent.keys:
            mark = text.index(":", parent.keys[index].end) + 1
            written = after_key(new, indent)
        else:
            mark, written = start + 1, after_dash(new, indent)
        one_line = not node.is_block and node.style not in ("|", ">") and node.start < node.end
        if one_line and "\n" not in written:
            return head + inline(new) + tail
        # The value changes shape. The comment on its first line stays there, the rest go below.
        first, *others = self._comments(node, mark) or [""]
        top, line_end, rest = written.partition("\n")
        below = "".join(f"\n{' ' * indent}{comment.strip()}" for comment in others)
        return text[start:mark] + top + first + line_end + rest + below

    def _comments(self, node: Node, mark: int) -> list[str]:
        """Comments that outlive a value: those beside its key, and those on lines of their own."""
        text = self.text
        found = [text[mark : node.start]]
        if node.is_block:
            for child, start in zip(node.children, self._starts(node)[1:], strict=False):
                found.append(text[self.line_end(child.end) : start])
        else:
            end = node.start if node.style in ("|", ">") else node.end
            found.append(text[end : self.line_end(end)])
        comments = [comment for part in found for comment in _COMMENT.findall(part)]
        beside = comments and text[mark : self.line_end(mark)].endswith(comments[0])
        return comments if beside else ["", *comments]
