import shutil
import subprocess
from collections import Counter

import pytest

from turnkeeper.core.dice import Dice, Fixed, Keys, PendingRoll, commitment, derive, faces
from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import CampaignError, Problems

FOX = "The quick brown fox jumps over the lazy dog"


def dice(key="key", **overrides):
    fixed = {label: Fixed(value) for label, value in overrides.items()}
    return Dice(Keys(key, key), Journal(), problems := Problems(), fixed), problems


def test_the_derivation_is_frozen():
    # The published HMAC-SHA256 of this key and text, and the SHA-256 of "abc".
    digest = "f7bc83f430538424b13298e6aa6fb143ef4d59a14946175997479dbc2d1a3cd8"
    assert derive("key", FOX) == digest
    assert commitment("abc").startswith("ba7816bf8f01cfea414140de5dae2223")
    words = [int(digest[n : n + 8], 16) for n in range(0, 64, 8)]
    assert faces("key", FOX, [6] * 8) == tuple(word % 6 + 1 for word in words)
    assert faces("key", FOX, [20, 100]) == (0xF7BC83F4 % 20 + 1, 0x30538424 % 100 + 1)


def test_a_ninth_die_comes_from_the_numbered_label():
    assert faces("key", FOX, [6] * 9)[8] == int(derive("key", f"{FOX}#2")[:8], 16) % 6 + 1


def test_a_word_in_the_uneven_top_is_skipped():
    # With 3e9 sides only words below 3e9 are fair: f7bc83f4 is not, 30538424 is.
    assert faces("key", FOX, [3_000_000_000]) == (0x30538424 + 1,)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_openssl_gives_the_same_digest_for_a_cyrillic_label():
    label = "fight/борея.стража/1/attack"
    command = ["openssl", "dgst", "-sha256", "-hmac", "ключ"]
    said = subprocess.run(command, input=label.encode(), capture_output=True, check=True).stdout
    assert said.split()[-1].decode() == derive("ключ", label)


def test_faces_are_even():
    counts = Counter(faces("key", f"roll/{n}", [6])[0] for n in range(6000))
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5  # p = 0.001


def test_one_roll_does_not_move_another():
    first, second = dice()[0], dice()[0]
    first.roll("other", 3)
    assert first.roll("mine", 3) == second.roll("mine", 3)


def test_a_label_used_twice_is_a_bug():
    rolls = dice()[0]
    rolls.roll("once")
    with pytest.raises(AssertionError):
        rolls.roll("once")


def test_a_lot_ignores_the_order_of_its_options():
    assert dice()[0].draw("lot", "abcde") == dice()[0].draw("lot", "edcba")


@pytest.mark.parametrize(("given", "rolled"), [([6, 1, 2], (6, 1, 2)), (11, (4, 4, 3))])
def test_a_ruling_gives_faces_or_their_total(given, rolled):
    assert dice(blow=given)[0].roll("blow", 3) == rolled


@pytest.mark.parametrize("given", [19, 2, [7, 1, 1], [1, 1], "many"])
def test_an_impossible_ruling_is_an_error(given):
    rolls, problems = dice(blow=given)
    rolls.roll("blow", 3)
    assert [problem.code for problem in problems.errors] == ["dice.bad-faces"]


def test_without_the_key_a_roll_is_pending_and_a_huge_one_refused():
    with pytest.raises(PendingRoll):
        dice(None)[0].roll("blow")
    with pytest.raises(CampaignError):
        dice()[0].roll("blow", 1001)
