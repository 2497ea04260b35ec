import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnkeeper.core.problems import CampaignError
from turnkeeper.store.text import decode, encode

ENGLISH = "player: bob\norders:\n  - build: camp\n" * 20


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff\u200b")))
def test_valid_utf8_is_never_misread(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize("head", ['<meta charset="windows-1251">', "# coding: cp1251\n", "BM"])
def test_utf8_is_read_whatever_it_says_of_itself(head):
    assert decode(f"{head}Ёж".encode()) == f"{head}Ёж"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
@pytest.mark.parametrize(
    "name", ["Я", "Ёж", "С5", "Ещё", "Железные Псы", "Cтрою лагерь", "“a” — b"]
)
def test_a_little_russian_among_english_keys_is_read(encoding, name):
    text = f"{ENGLISH}name: {name}\n"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "line",
    [
        *(f"name: {name}\n".encode("cp1252") for name in ("Château", "Café", "Étoile", "Müller")),
        "name: Привет ".encode() + b"\xff and more\n",
        "name: Château ".encode() + b"\xff and more\n",
        "name: Привет".encode()[:-1],
    ],
)
def test_text_that_would_be_garbled_is_refused_at_its_line(line):
    with pytest.raises(CampaignError) as raised:
        decode(b"size: 1\n" + line, "a.yaml")
    [problem] = raised.value.problems
    assert (problem.code, problem.where.file, problem.where.line) == ("file.encoding", "a.yaml", 2)


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r"])
def test_a_change_keeps_the_bytes_of_text_whose_encoding_was_guessed(encoding):
    raw = "name: заря\r\nsize: 1\r\n".encode(encoding)
    assert encode(decode(raw).replace("size: 1", "size: 2"), raw) == raw.replace(b": 1", b": 2")


def test_a_character_that_the_file_cannot_hold_is_refused():
    with pytest.raises(CampaignError, match=r'a\.yaml.*Windows-1251, so "â" cannot be written'):
        encode("name: Château\n", "name: Заря\n".encode("cp1251"), "a.yaml")


def test_utf16_becomes_marked_utf8():
    assert encode("a: Уж\n", "a: Ёж\r\n".encode("utf-16")) == "a: Уж\r\n".encode("utf-8-sig")
