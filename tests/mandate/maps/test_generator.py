from collections import Counter
from itertools import combinations

import pytest

from turnkeeper.core.problems import CampaignError
from turnkeeper.mandate.maps.generator import generate
from turnkeeper.mandate.maps.plane import spread
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.storage.rules import shipped_rules

WISHES = [
    (60, 40, "pointy", 7),
    (60, 40, "flat", 7),
    (7, 7, "pointy", 1),
    (14, 7, "flat", 2),
    (20, 20, "pointy", 4),
    (100, 12, "pointy", 6),
    (90, 70, "flat", 20),
]


@pytest.fixture(params=[(*wish, seed) for wish in WISHES for seed in "ab"], ids=str)
def made(request):
    *shape, players, seed = request.param
    map_ = generate(geometry(*shape), players, seed, shipped_rules())
    assert len(map_.starts) == players
    return map_


def test_neighbours_glow_differs_by_at_most_one(made):
    glow, neighbours = made.glow, made.geometry.neighbours
    assert all(abs(glow[h] - glow[o]) <= 1 for h, around in enumerate(neighbours) for o in around)
    assert set(glow) <= {0, -1, -2, -3, -4}


def test_every_start_has_37_lit_land_hexes_of_its_own_and_the_same_deposits(made):
    shape, homes = made.geometry, []
    assert all(shape.distance(*pair) >= 7 for pair in combinations(made.starts, 2))
    for start in made.starts:
        home = shape.within(start, 3)
        assert [(made.is_water(h), made.glow[h]) for h in home] == [(False, 0)] * 37
        homes.append(Counter((shape.distance(start, h), made.deposits.get(h)) for h in home))
    assert all(home == homes[0] for home in homes)


def test_every_region_has_the_same_land_and_deposits(made):
    region = spread(made.geometry, made.starts)[1]
    land = Counter(region[h] for h in range(made.geometry.size) if not made.is_water(h))
    riches = [Counter(d for h, d in made.deposits.items() if region[h] == n) for n in land]
    assert len(set(land.values())) == 1
    assert all(kinds == riches[0] for kinds in riches)
    assert not any(map(made.is_water, made.deposits))


def test_the_usual_map_has_continents_and_deep_dark():
    maps = [generate(geometry(60, 40), 7, seed, shipped_rules()) for seed in "abcd"]
    assert all(min(map_.glow) == -4 for map_ in maps)
    assert all(len({map_.landmass(start)[0] for start in map_.starts}) > 1 for map_ in maps)


def test_a_seed_gives_one_map():
    one, again, other = (generate(geometry(30, 20), 2, s, shipped_rules()) for s in "aab")
    assert one == again != other


def test_too_many_players_are_refused():
    with pytest.raises(CampaignError) as raised:
        generate(geometry(13, 7), 2, "a", shipped_rules())
    assert [problem.code for problem in raised.value.problems] == ["atlas.too-small"]
