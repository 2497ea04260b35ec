import re

import pytest

from tests.support import run, snapshot, unpack_samples
from turnkeeper_cli.render.places import PLACES

SAMPLES = {
    "mandate": ("dow", ["resolve-turn"]),
    "underhive": ("underhive", ["upkeep", "--week", "12"]),
}


@pytest.fixture(scope="module", params=SAMPLES)
def played(request, tmp_path_factory):
    game, (name, resolving) = request.param, SAMPLES[request.param]
    root = unpack_samples(tmp_path_factory.mktemp("played")) / "campaigns" / name
    run(game, "dice", "seal", root)
    run(game, *resolving, "-C", root)
    return game, root


def words(text):
    return re.findall(
        r"[^\W_]+",
        re.sub(r"\[/?(?:\w+|\*)\]|\[spoiler=|^\(\d+/\d+\)$", " ", text, flags=re.MULTILINE),
    )


@pytest.mark.parametrize(("to", "language"), [*((to, "ru") for to in PLACES), ("discord", "en")])
def test_every_text_fits_its_place_and_the_parts_lose_nothing(played, tmp_path, to, language):
    game, root = played
    run(game, "post", root, "--to", to, "--out", tmp_path, "--lang", language)
    texts = {
        name: raw.decode() for name, raw in snapshot(tmp_path).items() if name.endswith(".txt")
    }
    assert all(PLACES[to].size(text) <= PLACES[to].limit for text in texts.values())
    assert len(texts["digest.txt"]) <= 2000
    sealed = re.search(r"sealed: (\w+)", (root / "campaign.yaml").read_text(encoding="utf-8"))[1]
    assert sealed in texts["digest.txt"]
    posted = " ".join(text for name, text in sorted(texts.items()) if name.startswith("report"))
    whole = run(game, "report", root, "--format", "markdown", "--lang", language).out
    whole = re.sub(
        r"</?(details|summary)>|^\|.*", " ", whole.replace("\u200b", ""), flags=re.MULTILINE
    )
    left = iter(words(posted.replace("\u200b", "").replace("ˍ", " ").replace("ˋ", " ")))
    assert all(word in left for word in words(whole.replace("\\", "")))


def test_the_campaign_remembers_a_place_and_a_limit_without_a_hand_edit(sample, root):
    sample.resolve(root)
    assert "--to" in sample.run(root, "post", expect=1).said
    sample.run(root, "post", "--to", "vk", "--limit", 600, "--site", "example.org", "--remember")
    files = sample.run(root, "post", "--json").json["files"]
    assert "report.01.txt" in files
    assert all(
        len(raw.decode()) <= 600 for n, raw in snapshot(root / "post").items() if ".txt" in n
    )
    sample.run(root, "post", "--to", "phpbb")
    assert [n for n in snapshot(root / "post") if n.startswith("report")] == ["report.txt"]
    assert b"example.org" in snapshot(root / "post")["digest.txt"]
    assert sample.run(root, "verify", "--json").json["problems"] == []


def test_there_is_something_to_post_before_the_first_resolution(sample, root):
    assert "digest.txt" in sample.run(root, "post", "--to", "vk", "--json").json["files"]
