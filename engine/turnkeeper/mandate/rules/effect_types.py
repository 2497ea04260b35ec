"""The one table of effect types. The schemas and the guide's table are made from it."""

from enum import StrEnum
from typing import NamedTuple, Self

MOST_VALUE = 1000
_SQUADS = ("role", "against", "foe", "foe_equipment", "foe_option")
_CITY = ("doctrine", "annex", "size", "land", "terrain", "glow")


class Form(NamedTuple):
    """`value` is `amount`, `number` or nothing. `asks` are the moment's requirements that apply."""

    does: str
    value: str = "number"
    keys: tuple[str, ...] = ()
    asks: tuple[str, ...] = _CITY
    of_squads: bool = False  # equipment, or a miracle on a squad, may have it
    least: int = -MOST_VALUE
    most: int = MOST_VALUE
    once: bool = False  # an action: it acts when it is gained, or each time that `when` comes
    optional: bool = False  # it may go without a value
    delayed: bool = False  # counted before miracles are cast, so a miracle's starts next turn
    wide: bool = False  # it serves the empire, even from a city's doctrine or annex
    only_on: str = ""


class EffectType(StrEnum):
    form: Form

    def __new__(cls, name: str, form: Form | None = None) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.form = name, form or Form("")
        return member

    INCOME = (
        "income",
        Form(
            "Adds to income: `2F`, `-1T`, `1 any`, `50%`, or `1 same` for each Force there",
            "amount",
            ("of",),
            delayed=True,
        ),
    )
    PRICE = (
        "price",
        Form(
            "Changes the price `of` things. `-1 any` and `-25%` come off the dearest Force",
            "amount",
            ("of",),
            (*_CITY, "target", "god"),
        ),
    )
    CREDIT = (
        "credit",
        Form(
            "Gives free points each turn, only for the things in `of`",
            "amount",
            ("of",),
            (*_CITY, "here"),
        ),
    )
    GROWTH = "growth", Form("Changes a city's growth", delayed=True)
    SIZE_LIMIT = (
        "size-limit",
        Form(
            "Changes its greatest size. Sizes past 6 yield as 6 until `sizes` has rows for them",
            delayed=True,
        ),
    )
    ANNEX_SLOTS = (
        "annex-slots",
        Form("Makes room for annexes in the city's own hex: any, or those in `of`", keys=("of",)),
    )
    GEAR_SLOTS = (
        "gear-slots",
        Form("Makes room in each squad for more equipment, of that in `of`", keys=("of",), least=1),
    )
    DOCTRINE_SLOTS = "doctrine-slots", Form("Makes room for more doctrines")
    UNLOCK = "unlock", Form("Opens the `locked` things in `of`", "", ("of",), (), wide=True)
    REACH = "reach", Form("Adds to squads' reach", of_squads=True)
    MOVEMENT = (
        "movement",
        Form(
            "Divides the cost of hexes by the value. Multipliers add, so 2 and 2 make 3",
            of_squads=True,
            least=1,
        ),
    )
    SURE_FOOTED = (
        "sure-footed",
        Form("Cancels all extra cost of hexes but a miracle's", "", of_squads=True),
    )
    ATTACK = (
        "attack",
        Form(
            "Adds to Attack in fights. The claim budget stays", asks=_CITY + _SQUADS, of_squads=True
        ),
    )
    DEFENCE = "defence", Form("Adds to Defence", asks=_CITY + _SQUADS, of_squads=True)
    DARK_STRENGTH = "dark-strength", Form("Changes the dark's Attack and Defence", of_squads=True)
    CLAIM_BUDGET = "claim-budget", Form("Adds to each squad's budget", of_squads=True)
    EXTRA_DEPOSIT = (
        "extra-deposit",
        Form(
            "Brings so many deposits with each hex taken next to them",
            of_squads=True,
            least=1,
        ),
    )
    LASTING_SQUADS = (
        "lasting-squads",
        Form(
            "Keeps so many squads for next turn, the first listed. With no value, all",
            of_squads=True,
            least=1,
            optional=True,
        ),
    )
    FOUNDING_CLAIM = (
        "founding-claim",
        Form(
            "Gives a new city the neutral hexes within this radius",
            asks=(),
            least=1,
            most=10,
            wide=True,
        ),
    )
    GLOW = (
        "glow",
        Form(
            "Lifts the glow for its holder, to 0 at most. A miracle on a hex changes it for all",
            keys=("radius", "of"),
        ),
    )
    GROWTH_TRANSFER = (
        "growth-transfer",
        Form("Lets growth past the limit go to another city, by `will`", least=1, delayed=True),
    )
    PURIFY = "purify", Form("Lets the city's income become J, by `purity`", "", delayed=True)
    CONVERT = (
        "convert",
        Form("Lets so many of its points change Force, by `integration`", least=1, delayed=True),
    )
    REMOTE_DEPOSITS = (
        "remote-deposits",
        Form("Works deposits from afar, by `dispersion`", keys=("radius",), least=1, delayed=True),
    )
    COPY_DOCTRINE = (
        "copy-doctrine",
        Form(
            "Lets a doctrine stand for a cheaper one, by `equilibrium`",
            "",
            asks=(),
            only_on="doctrine",
        ),
    )
    EXTRACT = (
        "extract",
        Form("Makes a structure work the deposit under it", "", asks=(), only_on="structure"),
    )
    TRADE = "trade", Form("Lets so many points a turn go to others, by `give`", least=1, wide=True)
    SAVINGS = (
        "savings",
        Form(
            "Keeps so many unspent points for next turn: of the Forces in `of`, or else of those "
            "with most left. `12J` is short for 12 `of: J`",
            keys=("of",),
            least=1,
            wide=True,
        ),
    )
    UPKEEP = (
        "upkeep",
        Form("Is paid each turn for a kept squad, which otherwise disbands", "amount"),
    )
    HINDRANCE = "hindrance", Form("Adds to the cost of hexes", of_squads=True, least=1)
    OUTPOST = (
        "outpost",
        Form("Lets all squads act within this reach of its source", asks=(), least=1, wide=True),
    )
    ON_WATER = (
        "on-water",
        Form("Lets the buildings in `of` stand on water", "", ("of",), (), wide=True),
    )
    FORBID = "forbid", Form("Bars the things in `of`, or `war`", "", ("of",))
    NUMBER = "number", Form("Changes the figures in `of`", keys=("of",), of_squads=True)
    REROLL = (
        "reroll",
        Form(
            "Repeats so many failed rolls a turn, `of` `attack` or `defence`",
            keys=("of",),
            asks=(*_CITY, "foe", "foe_equipment", "foe_option"),
            of_squads=True,
            least=1,
        ),
    )
    ABSORB = (
        "absorb",
        Form(
            "Lets each squad survive so many hits a turn. It tires, and the fight goes on",
            asks=(*_CITY, "foe", "foe_equipment", "foe_option"),
            of_squads=True,
            least=1,
            most=10,
        ),
    )
    GUARD = (
        "guard",
        Form(
            "Lets squads on duty defend allies as they do their own. In a pact, only its partner",
            "",
            asks=(),
            of_squads=True,
        ),
    )
    SCORE = "score", Form("Counts as victory points for as long as it works", delayed=True)
    MANUAL = (
        "manual",
        Form(
            "Reminds you after each turn while it lasts, so once with `duration: 1`. "
            "Apply it by a ruling",
            "",
            ("text", "text_ru"),
            (),
            wide=True,
        ),
    )
    GRANT = (
        "grant",
        Form(
            "Gives or takes points: now from one's own miracle, otherwise with the next income",
            "amount",
            once=True,
        ),
    )
    VICTORY_POINTS = "victory-points", Form("Gives or takes victory points", once=True)
    FAITH = "faith", Form("Gives or takes Faith", once=True)
    SIZE = (
        "size",
        Form("Changes a city's size, between 1 and its limit", keys=("radius",), once=True),
    )
    SHIFT_GLOW = (
        "shift-glow",
        Form("Changes the map's glow for good, and neighbours follow", keys=("radius",), once=True),
    )
    ADD = (
        "add",
        Form(
            "Gives what `of` names: a technology (as a kind, the cheapest), building, deposit, "
            "doctrine, option, miracle, `land`, or a `squad` with any equipment named",
            "",
            ("of", "radius"),
            once=True,
        ),
    )
    REMOVE = (
        "remove",
        Form(
            "Takes away a building, deposit, doctrine, option, kept `squad` or `land`",
            "",
            ("of", "radius"),
            once=True,
        ),
    )
    WAR = "war", Form("Starts a war with those that it `affects`", "", once=True)
    PEACE = "peace", Form("Ends the wars with those that it `affects`, or all", "", once=True)
    ROLL = "roll", Form("Rolls on a table of effects", "", ("table", "dice"), once=True)
