"""Keys that an effect's type takes, but that would keep it from ever working where it stands."""

from collections.abc import Iterator

from turnkeeper.core.problems import Where
from turnkeeper.mandate.rules.effect_types import EffectType as Type
from turnkeeper.mandate.rules.effects import KINDS, Effect
from turnkeeper.mandate.rules.figures import IN_THE_FIELD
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
    *(Type.GEAR_SLOTS, Type.SCORE, Type.REACH, Type.EXTRA_DEPOSIT, Type.LASTING_SQUADS),
    Type.UPKEEP,
)
_OFF_DUTY = (Type.DARK_STRENGTH, Type.CLAIM_BUDGET, Type.EXTRA_DEPOSIT, Type.UPKEEP)
_NOT_TO_SQUADS = ("found", "build", "adopt", "research", "cast", "worship", "use", "attacked")
_BY_SQUADS = ("claim", "brighten", "capture", "storm", "win", "loss")
_AFTER_INCOME = (Type.FORBID, Type.PRICE, Type.ATTACK, Type.DEFENCE)
_BUILT = ("annex", "structure", "deposit")


def warn_of_dead_ends(reader: Reader, effect: Effect, where: Where, on: str, squad: bool) -> None:
    """Warn of each such key. `on` is as for `read_effects`; a `squad` may hold the effect."""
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
    if squad or type_.form.of_squads or type_ == Type.UPKEEP or effect.when in _BY_SQUADS:
        return
    if any(tally.thing == "turns-kept" for tally in effect.tallies()):
        yield "turns-kept"


def _lacks_a_place(effect: Effect, on: str) -> bool:
    """Whether it is an outpost with no hex to stand on, or a change of size with no city."""
    if effect.at or on not in (*_BUILT, "doctrine"):
        return False
    if effect.type == Type.OUTPOST:
        return effect.scope != "holder" or (on == "structure" and effect.duration > 0)
    on_the_spot = effect.per in ("", "empire") and not (effect.radius or effect.affects)
    shrinks_it = effect.type == Type.SIZE and on == "structure" and effect.scope == "holder"
    return shrinks_it and on_the_spot and effect.when in ("", "turn")


def _never_met(reader: Reader, effect: Effect, on: str) -> Iterator[str]:
    """The keys of its requirements that can never hold."""
    asks = effect.requires
    if asks.duty and effect.type in _OFF_DUTY:
        yield "duty"
    if not asks.is_of_a_hex:
        return
    grounds = _grounds(reader, effect, on)
    # It falls on other empires, and land is named as its holder sees it.
    abroad = effect.is_relative and effect.type not in (Type.WAR, Type.PEACE)
    if abroad and "foreign" not in grounds:
        grounds = grounds - _OWN | {"foreign"}
    if asks.land and asks.land not in grounds:
        yield "land"
    if asks.terrain and not ("water" in grounds if asks.terrain == "water" else grounds):
        yield "terrain"
    if asks.glow and not grounds:
        yield "glow"


def _grounds(reader: Reader, effect: Effect, on: str) -> frozenset[str]:
    """The kinds of hex on which an effect may be judged: by their owner, and `water`."""
    type_, per = effect.type, effect.per
    afloat = _SHORE if per in ("building", "deposit") or (on in _BUILT and not per) else _OWN
    if type_.form.once:
        return _grounds_of_action(effect, on) or afloat
    if per == "hex" or (on, type_) == ("hex", Type.GLOW):
        return _ANYWHERE
    match type_:
        case Type.PRICE | Type.FORBID:
            return _grounds_of_purchase(reader, effect)
        case Type.INCOME if (per or on) == "deposit":  # it may be worked from afar
            return _ANYWHERE
        case Type.INCOME | Type.GLOW:
            return afloat
        case Type.DARK_STRENGTH if not effect.is_relative:
            return _ANYWHERE - {"foreign"}
        case Type.NUMBER if set(effect.of).isdisjoint(IN_THE_FIELD):
            return _OWN
    return _OWN if type_ in _AT_HOME else _ANYWHERE


def _grounds_of_action(effect: Effect, on: str) -> frozenset[str] | None:
    """For an effect that acts once. None if it acts where its source stands."""
    on_a_hex = "hex" in (on, effect.per)
    if on_a_hex and effect.type == Type.SIZE and not effect.when:
        return _OWN | {"foreign"}
    return _ANYWHERE if on_a_hex or effect.at or effect.radius or effect.when else None


def _grounds_of_purchase(reader: Reader, effect: Effect) -> frozenset[str]:
    kinds = {id_ if id_ in KINDS else kind_of(reader, id_) for id_ in effect.of} or set(KINDS)
    if kinds & {"miracle", "action"}:
        return _ANYWHERE
    if kinds == {"technology"}:
        return frozenset()
    return _SHORE if kinds & {"annex", "structure"} else _OWN
