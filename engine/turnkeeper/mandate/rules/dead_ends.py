"""Keys that an effect's type takes, but that would keep it from ever working where it stands."""

from collections.abc import Iterator

from turnkeeper.core.problems import Where
from turnkeeper.mandate.rules.effect_types import EffectType as Type
from turnkeeper.mandate.rules.effects import KINDS, Effect
from turnkeeper.mandate.rules.requirement_reader import kind_of
from turnkeeper.mandate.rules.values import Reader

# `check` makes errors of these. Elsewhere they are warnings, so that a stored campaign opens.
DEAD_ENDS = ("rules.idle-key", "rules.no-place", "rules.never-holds")
_OWN = frozenset({"own"})
_SHORE = _OWN | {"water"}
_ANYWHERE = _SHORE | {"neutral", "foreign"}
# These are judged on a city's hex; for a squad, on its home's.
_AT_HOME = (
    *(Type.GROWTH, Type.SIZE_LIMIT, Type.ANNEX_SLOTS, Type.DOCTRINE_SLOTS, Type.GROWTH_TRANSFER),
    *(Type.PURIFY, Type.CONVERT, Type.REMOTE_DEPOSITS, Type.TRADE, Type.SAVINGS, Type.CREDIT),
    *(
        Type.GEAR_SLOTS,
        Type.SCORE,
        Type.REACH,
        Type.EXTRA_DEPOSIT,
        Type.LASTING_SQUADS,
        Type.UPKEEP,
    ),
)
_FIELD_FIGURES = frozenset(
    {"claim_cost", "attack_cost", "brighten_cost", "fatigue", "double_miss", "glow_cap"}
    | {"storm_damage"}
)
_OFF_DUTY = (Type.DARK_STRENGTH, Type.CLAIM_BUDGET, Type.EXTRA_DEPOSIT, Type.UPKEEP)
_NOT_TO_SQUADS = ("found", "build", "adopt", "research", "cast", "worship", "use", "attacked")
_BY_SQUADS = ("claim", "brighten", "capture", "storm", "win", "loss")
_AFTER_INCOME = (Type.FORBID, Type.PRICE, Type.ATTACK, Type.DEFENCE)
_BUILT = ("annex", "structure", "deposit")


def warn_of_dead_ends(reader: Reader, effect: Effect, where: Where, on: str, squad: bool) -> None:
    """`on` is as for `read_effects`, and `squad` tells whether the effect is a squad's own."""
    for key in _idle_keys(effect, on, squad):
        reader.problems.warn("rules.idle-key", where.at(key), key=key)
    if _lacks_a_place(effect, on):
        reader.problems.warn("rules.no-place", where)
    for key in _never_met(reader, effect, on):
        reader.problems.warn("rules.never-holds", where.at("requires", key), key=key)


def _idle_keys(effect: Effect, on: str, squad: bool) -> Iterator[str]:
    type_ = effect.type
    of_the_empire = type_.form.wide and type_ not in (Type.OUTPOST, Type.MANUAL)
    cityless = type_ == Type.SIZE and effect.per == "building" and not effect.radius
    if cityless or (of_the_empire and effect.per == "capital"):
        yield "per"
    passing = type_ == Type.CREDIT and effect.duration in (0, 1) and not effect.affects
    unplaced = of_the_empire or (passing and on in ("self", "empire", "empires"))
    if effect.within is not None and type_.form.asks and unplaced:
        yield "within"
    if squad and effect.when in _NOT_TO_SQUADS:
        yield "when"
    if effect.asks_if_worked and not (type_.form.once or type_ in _AFTER_INCOME):
        yield "worked"
    sees_a_squad = (
        type_.form.of_squads or type_ == Type.UPKEEP or squad or effect.when in _BY_SQUADS
    )
    if not sees_a_squad and any(tally.thing == "turns-kept" for tally in effect.tallies()):
        yield "turns-kept"


def _lacks_a_place(effect: Effect, on: str) -> bool:
    """An outpost that is parted from its source has no hex, and a structure's has no city."""
    if effect.at or on not in (*_BUILT, "doctrine"):
        return False
    if effect.type == Type.OUTPOST:
        return effect.scope != "holder" or (on == "structure" and effect.duration > 0)
    on_the_spot = effect.per in ("", "empire") and not (effect.radius or effect.affects)
    shrinks_it = effect.type == Type.SIZE and on == "structure" and effect.scope == "holder"
    return shrinks_it and on_the_spot and effect.when in ("", "turn")


def _never_met(reader: Reader, effect: Effect, on: str) -> Iterator[str]:
    asks = effect.requires
    if asks.duty and effect.type in _OFF_DUTY:
        yield "duty"
    if not asks.is_of_a_hex:
        return
    grounds = _grounds(reader, effect, on)
    # It falls on other empires, and land is named as its holder sees it.
    if effect.is_relative and effect.type not in (Type.WAR, Type.PEACE):
        grounds = grounds if "foreign" in grounds else grounds - _OWN | {"foreign"}
    if asks.land and asks.land not in grounds:
        yield "land"
    if asks.terrain and not ("water" in grounds if asks.terrain == "water" else grounds):
        yield "terrain"
    if asks.glow and not grounds:
        yield "glow"


def _grounds(reader: Reader, effect: Effect, on: str) -> frozenset[str]:
    """Whose the hex on which it is judged may be, and whether it may be water."""
    type_, per = effect.type, effect.per
    afloat = _SHORE if per in ("building", "deposit") or (on in _BUILT and not per) else _OWN
    if type_ == Type.SIZE and not effect.when and (on == "hex" or per == "hex"):
        return _OWN | {"foreign"}
    if per == "hex" or (on == "hex" and (type_.form.once or type_ == Type.GLOW)):
        return _ANYWHERE
    if type_.form.once:
        return _ANYWHERE if effect.at or effect.radius or effect.when else afloat
    if type_ in (Type.PRICE, Type.FORBID):
        kinds = {id_ if id_ in KINDS else kind_of(reader, id_) for id_ in effect.of} or set(KINDS)
        if kinds & {"miracle", "action"}:
            return _ANYWHERE
        if kinds == {"technology"}:
            return frozenset()
        return _SHORE if kinds & {"annex", "structure"} else _OWN
    if type_ == Type.INCOME:  # deposits may be worked from afar
        return _ANYWHERE if (per or on) == "deposit" else afloat
    if type_ == Type.GLOW:
        return afloat
    if type_ == Type.DARK_STRENGTH:
        return _ANYWHERE - {"foreign"} if not effect.is_relative else _ANYWHERE
    at_home = type_ in _AT_HOME or (type_ == Type.NUMBER and _FIELD_FIGURES.isdisjoint(effect.of))
    return _OWN if at_home else _ANYWHERE
