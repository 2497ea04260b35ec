import pytest

from turnkeeper.inbox.markup import Stretch, passages


def read(text):
    return [(p.line, p.role.value, p.text.strip()) for p in passages([Stretch(text)]) if p.text]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[b]Forge[/b] 1[F] 3[T] 2[P] 1[J]", "Forge 1[F] 3[T] 2[P] 1[J]"),
        ("[hide=9][size=150]Forge[/size][/hide]", "Forge"),
        ('[spoiler="a [b] c"]Forge[/spoiler]', "Forge"),
        ("[list][*]Forge[*]Camp[/list]", "- Forge; Camp"),
        ("access: [b]", "access: [b]"),
        ("expand: [I10, J10]", "expand: [I10, J10]"),
        ("Salt &amp; Iron&nbsp;&copy", "Salt & Iron &copy"),
        ("\u200e- Forge", "- Forge"),
        ("**Forge** on _G6_ ||now||", "Forge on G6 now"),
        ("*rating 830", "*rating 830"),
        ("about ~5 or ~6, out_of_action 2", "about ~5 or ~6, out_of_action 2"),
    ],
)
def test_decoration_goes_and_the_words_stay(text, said):
    assert read(text) == [(0, "said", said)]


def test_quotations_nest_and_are_never_the_authors_words():
    text = '[quote="a" post_id=1][quote]war[/quote]\n[code]peace[/code][/quote] mine\n> his\nlast'
    assert read(text) == [
        (0, "quoted", "war"),
        (1, "quoted", "peace"),
        (1, "said", "mine"),
        (2, "quoted", "his"),
        (3, "said", "last"),
    ]


def test_what_follows_an_unclosed_quotation_is_in_doubt():
    assert read("a\n[quote]b\nc") == [(0, "said", "a"), (1, "doubtful", "b"), (2, "doubtful", "c")]


@pytest.mark.parametrize("text", ["[s]Camp[/s] Temple", "~Camp~ Temple", "~~Camp~~ Temple"])
def test_struck_words_are_set_apart(text):
    assert read(text) == [(0, "struck", "Camp"), (0, "said", "Temple")]


@pytest.mark.parametrize(
    "text", ["[code]\n  a: [b]*x*[/b]\n[/code]", "```yaml\n  a: [b]*x*[/b]\n```"]
)
def test_code_keeps_its_indentation_and_its_brackets(text):
    (found,) = (p for p in passages([Stretch(text)]) if p.text)
    assert (found.line, found.text, found.code) == (1, "  a: [b]*x*[/b]", True)
