"""Crowded random worlds, and orders that no bot would give. `--skip-invalid` makes them legal."""

from random import Random

from tests.mandate.worlds import DESIGNS
from turnkeeper.core.languages import Name
from turnkeeper.mandate.model.empires import City, Design, Empire, God
from turnkeeper.mandate.model.map import WATER, Map
from turnkeeper.mandate.model.state import Settings, State
from turnkeeper.mandate.orders.aims import keys_of
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.rules.hexes import geometry
from turnkeeper.mandate.storage.rules import shipped_rules

SHAPE = geometry(15, 13)
HOMES = {"a": "E4", "b": "K4", "c": "E10", "d": "K10"}
SQUADS = ("x", "y", "z", "w")


def crowded_world(random: Random, rules=None):
    """Four rich empires, six hexes apart, among water, deposits and two wells of darkness."""
    rules, hexes = rules or shipped_rules(), range(SHAPE.size)
    wells = random.sample(hexes, 2)
    map_ = Map(
        SHAPE,
        [WATER if random.random() < 0.12 else "." for _ in hexes],
        [min(0, *(SHAPE.distance(hex_, well) - 4 for well in wells)) for hex_ in hexes],
        [""] * SHAPE.size,
        {hex_: random.choice(list(rules.deposits)) for hex_ in sorted(random.sample(hexes, 30))},
    )
    state = State(rules, map_, Name("Crowd"))
    state.settings = Settings(
        random.choice(["growing", "flat"]),
        random.choice(["block", "cascade"]),
        random.random() < 0.7,
        random.choice(["each-empire", "each-squad"]),
    )
    state.wars = tuple((a, b) for a in HOMES for b in HOMES if a < b and random.random() < 0.6)
    known = [id_ for id_, technology in rules.technologies.items() if not technology.hidden]
    for id_, home in HOMES.items():
        city = City("home", Name("Home"), SHAPE.find(home), random.randint(1, 6))
        city.doctrines = (random.choice(list(rules.doctrines)),)
        empire = Empire(id_, Name(id_.upper()), id_, God(Name(""), open=tuple(rules.miracles)))
        empire.capital, empire.cities = city.id, {city.id: city}
        empire.technologies = tuple(random.sample(known, 6))
        empire.designs = {key: Design(Name(key), **pieces) for key, pieces in DESIGNS.items()}
        state.empires[id_], map_.terrain[city.at] = empire, "."
        for hex_ in SHAPE.within(city.at, 2):
            map_.owners[hex_] = id_
    return state


def enrich(state, random):
    for empire in state.empires.values():
        empire.windfall = empire.windfall.plus(Amount(*(random.randint(0, 30) for _ in range(4))))


class Gambler:
    """Orders that are well formed and near the mark, and often wrong."""

    def __init__(self, state, id_, random):
        self.state, self.rules, self.empire = state, state.rules, state.empires[id_]
        self.random, self.pick = random, lambda things: random.choice(list(things))
        owners = state.map.owners
        self.land = [hex_ for hex_, owner in enumerate(owners) if owner == id_] or [0]
        self.rim = sorted({n for hex_ in self.land for n in SHAPE.neighbours[hex_]} - {*self.land})
        self.cities = list(self.empire.cities) or ["home"]
        self.rivals = [other for other in state.empires if other != id_]

    def file(self):
        city, pick = self.pick(self.cities), self.pick
        choices = {
            "any": f"1{pick('FPTJ')}",
            "equilibrium": {city: pick(self.rules.doctrines)},
            "will": {city: pick(self.cities)},
            "purity": [city],
            "dispersion": {city: self.names([pick(self.deposits_near(city))])},
            "integration": {city: {"from": f"1{pick('FPTJ')}", "to": f"1{pick('FPTJ')}"}},
        }
        orders = [self.squad(id_) for id_ in SQUADS] + [self.cast() for _ in range(4)]
        orders += [self.purchase() for _ in range(6)]
        orders += [self.resumed(project) for project in self.empire.projects]
        orders.append({pick(["declare-war", "offer-peace"]): pick(self.rivals)})
        self.random.shuffle(orders)
        return {key: value for key, value in choices.items() if self.often(0.6)} | {
            "orders": orders
        }

    def often(self, chance):
        return self.random.random() < chance

    def names(self, hexes):
        return list(map(SHAPE.name, hexes))

    def deposits_near(self, city):
        at = self.empire.cities[city].at if city in self.empire.cities else 0
        return [hex_ for hex_ in SHAPE.within(at, 3) if hex_ in self.state.map.deposits] or [0]

    def anywhere(self):
        return SHAPE.name(self.random.randrange(SHAPE.size))

    def purchase(self):
        pick, rules = self.pick, self.rules
        beside = [n for city in self.empire.cities.values() for n in SHAPE.within(city.at, 1)]
        order = pick(
            [
                {"found": f"t{self.random.randrange(99)}", "at": SHAPE.name(pick(self.land))},
                {"build": pick(rules.buildings), "at": SHAPE.name(pick(beside or self.land))},
                {"adopt": pick(rules.doctrines), "city": pick(self.cities)},
                {"research": pick(rules.technologies)},
            ]
        )
        extras = {"pay": f"{pick([1, 2, 9])}{pick('FPTJ')}", "credit": 1, "if_short": "skip"}
        return order | {key: value for key, value in extras.items() if self.often(0.15)}

    def resumed(self, project):
        order = {project.verb: project.what} | ({"city": project.city} if project.city else {})
        return order | ({} if project.at is None else {"at": SHAPE.name(project.at)})

    def squad(self, id_):
        pick, owners = self.pick, self.state.map.owners
        enemies = self.state.enemies(self.empire.id)
        open_ = [hex_ for hex_ in self.rim if not owners[hex_]]
        hostile = [hex_ for hex_ in self.rim if owners[hex_] in enemies]
        hostile += [hex_ for hex_, site in self.state.sites().items() if site.empire in enemies]

        def some(hexes):
            hexes = sorted(set(hexes))
            return self.names(self.random.sample(hexes, min(len(hexes), pick([1, 3, 9]))))

        mission = pick(
            [
                {"expand": some(open_)},
                {"expand": {"toward": "H7"}},
                {"attack": some(hostile)},
                {"attack": {"toward": pick(HOMES.values())}},
                {"brighten": {"around": self.anywhere()}, "expand": some(open_)},
                {"hunt": pick(self.rivals) + pick(["", "/x"])},
                {"duty": pick(["patrol", "fortify", "garrison"])},
                {"duty": "patrol"},
            ]
        )
        if id_ in self.empire.kept:
            return {"command": id_} | mission
        return {
            "recruit": id_,
            "design": pick(self.empire.designs),
            "city": pick(self.cities),
        } | mission

    def cast(self):
        pick, miracle = self.pick, self.pick(self.rules.miracles.values())
        own = miracle.target.startswith(("own", "fallen")) or self.often(0.4)
        owner = self.state.empires[self.empire.id if own else pick(self.rivals)]
        values = {
            "city": owner.ref(pick(owner.cities or ["home"])),
            "squad": owner.ref(pick(SQUADS)),
            "at": SHAPE.name(pick(self.land)) if own else self.anywhere(),
            "empire": [pick(self.rivals)],
            "amount": str(self.random.randint(3, 12)),
            "gain": "2F 2P 2T",
            "attack": 4,
            "defence": 2,
            "roll": pick(["attack", "defence"]),
        }
        extras = {
            "into": [pick([*self.rules.technologies, *SQUADS])],
            "when": pick([{"fight": 2}, {"role": "attacker"}, {"not": {"enemy_attack": 1}}]),
            "substitutes": [pick(SQUADS)],
        }
        values |= {key: value for key, value in extras.items() if self.often(0.3)}
        if miracle.target == "roll":
            del values[pick(["squad", "empire"])]
        keys = [key for keys in keys_of(miracle) for key in keys if key in values]
        return {"cast": miracle.id, "god": pick(self.state.empires)} | {k: values[k] for k in keys}
