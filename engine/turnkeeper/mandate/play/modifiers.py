"""What a squad brings to one fight: its figures, and the miracles that bear on it there."""

from collections.abc import Iterator

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import fits_hex, land_of
from turnkeeper.mandate.model.orders import DUTIES, Ref
from turnkeeper.mandate.play.conditions import Scene, holds
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.side import Occurrence, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.combat import EVEN, Term
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.mechanisms import Mechanism

IN_FIGHTS = (EffectType.ATTACK, EffectType.DEFENCE)


def active(turn: Turn, mechanism: Mechanism, hex_: int) -> list[Spell]:
    """The spells of one kind that no Edict keeps from this hex."""
    spells = turn.magic.spells.get(mechanism, ())
    return [s for s in spells if not s.ended and not turn.magic.is_warded(hex_, s.caster.id)]


def spells_on(turn: Turn, mechanism: Mechanism, squad: Squad, hex_: int) -> list[Spell]:
    return [spell for spell in active(turn, mechanism, hex_) if spell.is_on(squad)]


def scene_at(turn: Turn, hex_: int, squad: Squad, attacking: bool, foe: Squad | None) -> Scene:
    site = turn.sites.get(hex_)
    city = Ref(site.empire, site.city) if site and site.is_city else None
    return Scene(hex_, city, squad, attacking, foe, EVEN)


def defenders(turn: Turn, hex_: int) -> list[Squad]:
    """The squads that defend a hex: patrols, then fortifications, then garrisons, as listed."""
    owner, site = turn.map.owners[hex_], turn.sites.get(hex_)
    duties: tuple[str, ...] = DUTIES[:1]
    if site and site.city:
        duties = DUTIES if site.is_city else DUTIES[:2]
    squads = [*turn.squads_of(owner), *_allied_guards(turn, owner, hex_)]
    return [
        squad
        for duty in duties
        for squad in squads
        if squad.mission.duty == duty and squad.can_go(hex_)
    ]


def _allied_guards(turn: Turn, owner: str, hex_: int) -> Iterator[Squad]:
    """The squads of the owner's allies that may stand in for its own on this hex."""
    state = turn.state
    for ally in state.allies(owner):
        for squad in turn.squads_of(ally):
            sources = (effect.source for effect in squad.find(EffectType.GUARD, hex_))
            if any(s not in turn.rules.pacts or ally in state.allies(owner, s) for s in sources):
                yield squad


def terms(turn: Turn, scene: Scene) -> list[Term]:
    """All that goes into the squad's figures here, each with its source."""
    squad, hex_ = scene.squad, scene.at
    found = [("equipment", squad.equipment)]
    shocks = active(turn, Mechanism.SHOCK, hex_)
    if suffered := [s.miracle for s in shocks if s.battle == hex_ and squad in s.victims]:
        worst = max(suffered, key=lambda miracle: miracle.value)
        found.append((worst.id, combat.shocked(squad.equipment, worst.value).less(squad.equipment)))
    effects = _bonuses(turn, scene)
    if scene.city and scene.has_role("city-defender"):
        host = turn.sides[scene.city.empire]  # an ally's guard has the city's walls too
        city = host.empire.cities[scene.city.id]
        found.append(("city-size", combat.city_defence(turn.rules, city.size)))
        listed = (e for type_ in IN_FIGHTS for e in host.effects.listed(type_, city))
        walls = [effect for effect in listed if effect.requires.role == "city-defender"]
        effects += squad.settled(walls, hex_, scene.foe, city)
    found += [(e.source, combat.bonus([e])) for e in effects if _fits(turn, e, scene)]
    return [*found, ("fatigue", squad.fatigue)]


def _bonuses(turn: Turn, scene: Scene) -> list[Effect]:
    """The squad's `attack` and `defence` effects, but for a city's walls."""
    squad = scene.squad
    listed = (e for type_ in IN_FIGHTS for e in squad.side.effects.listed(type_, squad.city))
    effects = [effect for effect in listed if effect.requires.role != "city-defender"]
    for effect, caster in squad.effects:
        if effect.type in IN_FIGHTS and not turn.magic.is_warded(scene.at, caster):
            effects.append(effect)
    return squad.settled(effects, scene.at, scene.foe)


def _fits(turn: Turn, effect: Effect, scene: Scene) -> bool:
    """Whether a bonus holds on this ground, in this role and against this foe."""
    without_foe = "dark" if scene.attacking else "strike"
    land = land_of(turn.map.owners[scene.at], scene.squad.side.id)
    return (
        fits_hex(effect, land, turn.map.is_water(scene.at))
        and scene.has_role(effect.requires.role)
        and effect.requires.against in ("", "squad" if scene.foe else without_foe)
    )


def begin_battle(turn: Turn, scenes: list[Scene]) -> None:
    """Fires each Blood Will Spill and Astral Shock whose condition this battle first meets."""
    hex_ = scenes[0].at
    for spell in active(turn, Mechanism.BLOODSHED, hex_) + active(turn, Mechanism.SHOCK, hex_):
        aimed = [scene for scene in scenes if scene.squad.side.id in spell.cast.empires]
        own = [scene for scene in scenes if scene.squad.side is spell.caster]
        views = ((view, named) for named in aimed for view in own or [named])
        if spell.uses or not any(holds(spell.cast.when, *pair) for pair in views):
            continue
        spell.uses, spell.battle = 1, hex_
        present = [scene.squad for scene in scenes] + _expected(turn, hex_)
        present = [s for s in dict.fromkeys(present) if s.side.id in spell.cast.empires]
        spell.victims = sorted(present, key=lambda s: -sum(s.equipment))[: spell.miracle.count]
        _log_fired(turn, spell, hex_, spell.victims)


def _log_fired(turn: Turn, spell: Spell, hex_: int, squads: list[Squad]) -> None:
    turn.log_spell(events.FIRED, spell, at=turn.name(hex_), squads=[str(s.ref) for s in squads])


def _expected(turn: Turn, hex_: int) -> list[Squad]:
    """Who may yet fight for a hex: its defenders, those that act there, hunters and their prey."""
    squads = turn.squads()
    acting = [s for s in squads if any(s.station(move.at) == hex_ for move in s.course)]
    found, there = defenders(turn, hex_) + acting, acting + [s for s in squads if s.at == hex_]
    for hunter in (s for s in squads if s.mission.hunt and s.can_go(hex_)):
        for prey in there:
            if turn.hunts(hunter, prey):
                found += [hunter, prey]
    return found


def surge(turn: Turn, scene: Scene) -> list[Term]:
    """Uses up a Divine Might whose condition holds. Returns its boost, for the first exchange."""
    for spell in spells_on(turn, Mechanism.SURGE, scene.squad, scene.at):
        if not spell.uses and holds(spell.cast.when, scene):
            spell.uses = 1
            _log_fired(turn, spell, scene.at, [scene.squad])
            return [(spell.miracle.id, spell.cast.boost)]
    return []


def end_egoism(turn: Turn, scene: Scene) -> None:
    """Ends each Egoism on the squad whose condition holds in this fight."""
    for spell in spells_on(turn, Mechanism.SUBSTITUTE, scene.squad, scene.at):
        if spell.cast.when is not None and holds(spell.cast.when, scene):
            spell.ended = True
            turn.log_spell(events.ENDED, spell, at=turn.name(scene.at))


def kill(turn: Turn, squad: Squad, hex_: int, killer: Squad | None = None) -> None:
    """Kills a squad that was hit, unless it absorbs the hit or Egoism puts another in its place."""
    for effect in squad.settled(squad.listed(EffectType.ABSORB), hex_, killer):
        source = effect.source
        if squad.absorbed[source] < effect.value:
            squad.absorbed[source] += 1
            turn.log(events.ABSORBED, squad.side.id, "effects", squad=squad.id, source=source)
            return
    chain = [squad]
    while substitute := _substitute(turn, chain, chain[-1].at if chain[1:] else hex_):
        chain.append(substitute)
    victim, enemy = chain[-1], killer.side.id if killer else ""
    victim.alive = False
    turn.killed.append(victim)
    victim.side.occurrences.append(
        Occurrence("loss", hex_, victim.city.id, "", victim, enemy, killer)
    )
    turn.log(events.KILLED, victim.side.id, "fights", squad=victim.id, at=turn.name(hex_))


def _substitute(turn: Turn, chain: list[Squad], hex_: int) -> Squad | None:
    """Who stands in for the chain's last squad: one of those named, or else the weakest."""
    squad = chain[-1]
    for spell in spells_on(turn, Mechanism.SUBSTITUTE, squad, hex_):
        others = [other for other in turn.squads_of(spell.caster.id) if other not in chain]
        if spell.cast.substitutes:
            others = [s for id_ in spell.cast.substitutes for s in others if s.id == id_]
        else:
            others.sort(key=lambda s: sum(s.equipment))
        if others:
            turn.log_spell(
                events.SUBSTITUTED, spell, squad=str(squad.ref), victim=str(others[0].ref)
            )
            return others[0]
    return None


def tire(turn: Turn, squad: Squad, hex_: int, in_battle: bool = True) -> None:
    """Adds a fight's fatigue. A miracle's strike, which is not `in_battle`, lowers only Defence."""
    defences = [
        spell.miracle.value
        for spell in active(turn, Mechanism.BLOODSHED, hex_)
        if in_battle and spell.battle == hex_ and squad.side.id in spell.cast.empires
    ]
    waivers = [
        s for s in spells_on(turn, Mechanism.TIRELESS, squad, hex_) if s.uses < s.miracle.count
    ]
    for spell in waivers:  # like buffs do not stack, so all of them are used up together
        spell.uses += 1
    if waivers:
        defences = [0]
        _log_fired(turn, waivers[0], hex_, [squad])
    fatigue = combat.fatigue(squad.numbers_at(hex_), max(defences, default=None))
    squad.fatigue = squad.fatigue.plus(fatigue if in_battle else fatigue._replace(attack=0))
