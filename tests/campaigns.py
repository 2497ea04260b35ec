"""One small campaign of each game, for the tests of what the games share."""

from dataclasses import dataclass

from tests.support import git, run, write_files


def _grid(cell):
    rows = (" ".join(cell(column, row) for column in range(14)) for row in range(1, 8))
    return "".join(f"  {number:02}| {row}\n" for number, row in enumerate(rows, 1))


def _owner(column, row):
    return "." if row in (1, 7) else "v" if column < 5 else "z" if column > 8 else "."


def _empire(name, tag, city, at):
    return f"""\
name: {name}  # as on the forum
player: player-{tag}
tag: {tag}
god: {{name: Sky, domains: [balance, mind], open: [antithesis, insight], closed: [body-and-soul]}}
capital: {city}
cities:
  {city}:
    name: {city.title()}
    at: {at}
    size: 1
designs:
  pikes: {{name: Pikes, weapon: melee-1}}
"""


def _gang(name, player, house):
    return f"""\
name: {name}  # as in the chat
player: {player}
house: {house}
joined: 1
last_fought: 2
rating: 300
wealth: 320
credits: 20
reputation: 5
fighters:
  - {{name: Boss, role: leader, cost: 180}}
  - {{name: Second, role: champion, cost: 120}}
"""


@dataclass(frozen=True)
class Sample:
    """`inputs` are two players' files for the open turn. A tamper is a file, a text and another."""

    game: str
    period: str
    side: str
    first: int
    state: dict
    inputs: dict
    state_tamper: tuple
    input_tamper: tuple

    def make(self, root, *, inputs=True, in_git=False):
        write_files(root, self.state | (self.inputs if inputs else {}))
        if in_git:
            git(root, "init", "-q", "-b", "main")
            commit(root)
        return root

    def run(self, root, *args, **options):
        return run(self.game, *args, "-C", root, **options)

    def resolving(self, later=0):
        number = str(self.first + later)
        if self.game == "mandate":
            return ["resolve-turn", "--turn", number, "--allow-missing"]
        return ["upkeep", "--week", number]

    def resolve(self, root, *args, later=0, **options):
        return self.run(root, *self.resolving(later), *args, **options)

    def directory(self, later=0):
        return f"{self.period}s/{self.first + later:03}"


def commit(root, message="Change"):
    git(root, "add", "-A")
    git(root, "commit", "-q", "-m", message)
    return git(root, "rev-parse", "HEAD")


def tamper(root, file, old, new):
    raw = (root / file).read_bytes()
    assert old.encode() in raw
    (root / file).write_bytes(raw.replace(old.encode(), new.encode(), 1))


MANDATE = Sample(
    "mandate",
    "turn",
    "empire",
    1,
    {
        "campaign.yaml": "format: 1\ngame: mandate\nname: Strait\nturn: 1\nseed: strait\n",
        "map.yaml": "layout: pointy\nterrain: |\n"
        + _grid(lambda column, row: "~" if row == 1 else ".")
        + "glow: |\n"
        + _grid(lambda column, row: "-1" if column in (6, 7) and row > 5 else "0")
        + "owners: |\n"
        + _grid(_owner)
        + "deposits:\n  D4: copper\n",
        "empires/vale.yaml": _empire("Vale", "v", "oak", "C4"),
        "empires/заря.yaml": _empire("Заря", "z", "яр", "L4"),
    },
    {
        "turns/001/orders/vale.yaml": "orders:\n  - {build: camp, at: D4}\n"
        "  - {research: P1, pay: 3P}\n"
        "  - {recruit: first, design: pikes, city: oak, expand: [F4], brighten: [G6]}\n",
        "turns/001/orders/заря.yaml": "orders:\n  - research: T1\n"
        "  - {recruit: first, design: pikes, city: яр, expand: [I4, H4]}\n",
    },
    ("empires/vale.yaml", "size: 1", "size: 5"),
    ("turns/001/orders/vale.yaml", "3P", "4P"),
)

UNDERHIVE = Sample(
    "underhive",
    "week",
    "gang",
    3,
    {
        "campaign.yaml": "format: 1\ngame: underhive\nname: Drain\nstarts: 2026-01-05\n"
        "week: 3\nseed: drain\n",
        "territories.yaml": "unexplored: 4\ndrawn: [mine-workings, toll-crossing]\nterritories:\n"
        "  mine-1: {type: mine-workings, holder: vale}\n"
        "  toll-1: {type: toll-crossing, holder: заря}\n",
        "challenges.yaml": "challenges: []\n",
        "captives.yaml": "captives: {}\n",
        "gangs/vale.yaml": _gang("Vale", "player-1", "orlock"),
        "gangs/заря.yaml": _gang("Заря", "player-2", "escher"),
    },
    {
        "weeks/003/entries/001-challenge-vale.yaml": "challenge: vale\nstake: toll-1\n",
        "weeks/003/entries/002-challenge-заря.yaml": "challenge: заря\nstake: unexplored\n",
    },
    ("gangs/vale.yaml", "credits: 20", "credits: 5"),
    ("weeks/003/entries/001-challenge-vale.yaml", "toll-1", "unexplored"),
)
SAMPLES = (MANDATE, UNDERHIVE)
