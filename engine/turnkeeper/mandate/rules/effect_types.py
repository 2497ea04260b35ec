"""The one table of effect types. The schemas and the guide's table are made from it."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

MOST_VALUE = 1000
_CITY = ("doctrine", "annex", "size", "land", "terrain", "glow")
_FOES = (*_CITY, "foe", "foe_equipment", "foe_option")
_FIGHTS = (*_FOES, "role", "against")


class Form(NamedTuple):
    """What a type of effect takes, and where it works.

    `value` is `amount`, `number` or nothing. `keys` are its own further keys, and `asks` the
    requirements that it takes besides those of every effect.
    """

    name: str
    does: str  # its row in the guide's table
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

    def __new__(cls, name: str, *rest: Any) -> Self:
        member = str.__new__(cls, name)
        member._value_, member.form = name, Form(name, *rest)
        return member

    INCOME = Form(
        "income",
        "Adds to income: `2F`, `-1T`, `1 any`, `50%`, or `1 same` for each Force there",
        "amount",
        ("of",),
        delayed=True,
    )
    PRICE = Form(
        "price",
        "Changes the price `of` things. `-1 any` and `-25%` come off the dearest Force",
        "amount",
        ("of",),
        (*_CITY, "target", "god"),
    )
    CREDIT = Form(
        "credit",
        "Gives free points each turn, only for the things in `of`",
        "amount",
        ("of",),
        (*_CITY, "here"),
    )
    GROWTH = Form("growth", "Changes a city's growth", delayed=True)
    SIZE_LIMIT = Form(
        "size-limit",
        "Changes its greatest size. Sizes past 6 yield as 6 until `sizes` has rows for them",
        delayed=True,
    )
    ANNEX_SLOTS = Form(
        "annex-slots",
        "Makes room for annexes in the city's own hex: any, or those in `of`",
        keys=("of",),
    )
    GEAR_SLOTS = Form(
        "gear-slots",
        "Makes room in each squad for more equipment, of that in `of`",
        keys=("of",),
        least=1,
    )
    DOCTRINE_SLOTS = Form("doctrine-slots", "Makes room for more doctrines")
    UNLOCK = Form("unlock", "Opens the `locked` things in `of`", "", ("of",), (), wide=True)
    REACH = Form("reach", "Adds to squads' reach", of_squads=True)
    MOVEMENT = Form(
        "movement",
        "Divides the cost of hexes by the value. Multipliers add, so 2 and 2 make 3",
        of_squads=True,
        least=1,
    )
    SURE_FOOTED = Form(
        "sure-footed", "Cancels all extra cost of hexes but a miracle's", "", of_squads=True
    )
    ATTACK = Form(
        "attack", "Adds to Attack in fights. The claim budget stays", asks=_FIGHTS, of_squads=True
    )
    DEFENCE = Form("defence", "Adds to Defence", asks=_FIGHTS, of_squads=True)
    DARK_STRENGTH = Form("dark-strength", "Changes the dark's Attack and Defence", of_squads=True)
    CLAIM_BUDGET = Form("claim-budget", "Adds to each squad's budget", of_squads=True)
    EXTRA_DEPOSIT = Form(
        "extra-deposit",
        "Brings so many deposits with each hex taken next to them",
        of_squads=True,
        least=1,
    )
    LASTING_SQUADS = Form(
        "lasting-squads",
        "Keeps so many squads for next turn, the first listed. With no value, all",
        of_squads=True,
        least=1,
        optional=True,
    )
    FOUNDING_CLAIM = Form(
        "founding-claim",
        "Gives a new city the neutral hexes within this radius",
        asks=(),
        least=1,
        most=10,
        wide=True,
    )
    GLOW = Form(
        "glow",
        "Lifts the glow for its holder, to 0 at most. A miracle on a hex changes it for all",
        keys=("radius", "of"),
    )
    GROWTH_TRANSFER = Form(
        "growth-transfer",
        "Lets growth past the limit go to another city, by `will`",
        least=1,
        delayed=True,
    )
    PURIFY = Form("purify", "Lets the city's income become J, by `purity`", "", delayed=True)
    CONVERT = Form(
        "convert",
        "Lets so many of its points change Force, by `integration`",
        least=1,
        delayed=True,
    )
    REMOTE_DEPOSITS = Form(
        "remote-deposits",
        "Works deposits from afar, by `dispersion`",
        keys=("radius",),
        least=1,
        delayed=True,
    )
    COPY_DOCTRINE = Form(
        "copy-doctrine",
        "Lets a doctrine stand for a cheaper one, by `equilibrium`",
        "",
        asks=(),
        only_on="doctrine",
    )
    EXTRACT = Form(
        "extract", "Makes a structure work the deposit under it", "", asks=(), only_on="structure"
    )
    TRADE = Form("trade", "Lets so many points a turn go to others, by `give`", least=1, wide=True)
    SAVINGS = Form(
        "savings",
        "Keeps so many unspent points for next turn: of the Forces in `of`, or else of those "
        "with most left. `12J` is short for 12 `of: J`",
        keys=("of",),
        least=1,
        wide=True,
    )
    UPKEEP = Form(
        "upkeep", "Is paid each turn for a kept squad, which otherwise disbands", "amount"
    )
    HINDRANCE = Form("hindrance", "Adds to the cost of hexes", of_squads=True, least=1)
    OUTPOST = Form(
        "outpost",
        "Lets all squads act within this reach of its source",
        asks=(),
        least=1,
        wide=True,
    )
    ON_WATER = Form(
        "on-water", "Lets the buildings in `of` stand on water", "", ("of",), (), wide=True
    )
    FORBID = Form("forbid", "Bars the things in `of`, or `war`", "", ("of",))
    NUMBER = Form("number", "Changes the figures in `of`", keys=("of",), of_squads=True)
    REROLL = Form(
        "reroll",
        "Repeats so many failed rolls a turn, `of` `attack` or `defence`",
        keys=("of",),
        asks=_FOES,
        of_squads=True,
        least=1,
    )
    ABSORB = Form(
        "absorb",
        "Lets each squad survive so many hits a turn. It tires, and the fight goes on",
        asks=_FOES,
        of_squads=True,
        least=1,
        most=10,
    )
    GUARD = Form(
        "guard",
        "Lets squads on duty defend allies as they do their own. In a pact, only its partner",
        "",
        asks=(),
        of_squads=True,
    )
    SCORE = Form("score", "Counts as victory points for as long as it works", delayed=True)
    MANUAL = Form(
        "manual",
        "Reminds you after each turn while it lasts, so once with `duration: 1`. "
        "Apply it by a ruling",
        "",
        ("text", "text_ru"),
        (),
        wide=True,
    )
    GRANT = Form(
        "grant",
        "Gives or takes points: now from one's own miracle, otherwise with the next income",
        "amount",
        once=True,
    )
    VICTORY_POINTS = Form("victory-points", "Gives or takes victory points", once=True)
    FAITH = Form("faith", "Gives or takes Faith", once=True)
    SIZE = Form(
        "size", "Changes a city's size, between 1 and its limit", keys=("radius",), once=True
    )
    SHIFT_GLOW = Form(
        "shift-glow",
        "Changes the map's glow for good, and neighbours follow",
        keys=("radius",),
        once=True,
    )
    ADD = Form(
        "add",
        "Gives what `of` names: a technology (as a kind, the cheapest), building, deposit, "
        "doctrine, option, miracle, `land`, or a `squad` with any equipment named",
        "",
        ("of", "radius"),
        once=True,
    )
    REMOVE = Form(
        "remove",
        "Takes away a building, deposit, doctrine, option, kept `squad` or `land`",
        "",
        ("of", "radius"),
        once=True,
    )
    WAR = Form("war", "Starts a war with those that it `affects`", "", once=True)
    PEACE = Form("peace", "Ends the wars with those that it `affects`, or all", "", once=True)
    ROLL = Form("roll", "Rolls on a table of effects", "", ("table", "dice"), once=True)
