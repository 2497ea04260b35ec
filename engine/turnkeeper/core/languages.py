"""English and Russian: a name in both, and the word that fits a number."""

from typing import NamedTuple

LANGUAGES = ("en", "ru")


class Name(NamedTuple):
    """A name or a text in both languages. Either stands in for the other."""

    en: str
    ru: str = ""

    def spoken(self, language: str) -> str:
        return (self.ru if language == "ru" else self.en) or self.en or self.ru


def plural(number: float, forms: list[str]) -> str:
    """Returns the form for the number: of two in English, or in Russian of those for 1, 2 and 5."""
    size = abs(number)
    if len(forms) == 2:
        return forms[0] if size == 1 else forms[1]
    if size % 1:
        return forms[1]
    if 11 <= size % 100 <= 14:
        return forms[2]
    if size % 10 == 1:
        return forms[0]
    return forms[1] if 2 <= size % 10 <= 4 else forms[2]
