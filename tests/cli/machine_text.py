"""Finds what only a machine or a GM's file would write, in a text that is meant for players."""

import html
import re

_SIGNS = {
    "a file's name": r"\w\.(?:ya?ml|jsonl?|md|txt)\b",
    "YAML": r"[{}]|: (?:true|false|null)\b|\b(?:type|value|effects|gang|fighter): [\w-]+[;,]",
    "Python": r"[\[(]'|\b(?:None|True|False)\b(?![. ])|\w\(\w+=",
    "a key": r"[`ˋ]|[a-z][_ˍ][a-z]",
    "an option": r"(?<![\w-])--[a-z]",
    "an id": r"\b[a-zа-яё]+(?:-[a-zа-яё]+)*-\d+\b|\b[a-z]+[/.][a-z]+[/.]",
    "a file's date": r"\b\d{4}-\d\d-\d\d\b(?! \d\d:)",
}
_LATIN = re.compile(r"(?<![\w-])[a-z]{2,}\b")  # the rulebooks' own English terms have a capital
# Necromunda's own terms, which Russian players leave in English.
_TERMS = ("Bottle test", "Horrors in the Dark", "photo-goggles")
_MARKUP = re.compile(r"\[/?(?:\w+|\*)(?:=[^\]]*)?\]|```|</?(?:details|summary)>|\u200b|\\")


def visible(page):
    """What a browser shows of it."""
    body = re.sub(r"(?s)<(script|style|head)\b.*?</\1>", "", page)
    return html.unescape(re.sub(r"<[^>]*>", " ", body))


def machine_text(text, language, ids=(), own=()):
    """Each fault with its line. `own` are people's own words, such as nicknames."""
    signs = dict(_SIGNS)
    if ids:
        signs["a thing's id"] = rf"(?<![\w-])(?:{'|'.join(map(re.escape, ids))})(?![\w-])"
    if language == "ru":
        signs["English"] = _LATIN.pattern
    text = _MARKUP.sub("", text)
    for words in (*own, *_TERMS):
        text = text.replace(words, "…")
    return [
        f"{kind} ({found[0]}): {line.strip()}"
        for line in dict.fromkeys(text.splitlines())
        for kind, sign in signs.items()
        if (found := re.search(sign, line))
    ]
