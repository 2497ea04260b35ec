"""What a squad brings to one fight: its figures, and the miracles that bear on it there."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import fits_hex, land_of
from turnkeeper.mandate.model.orders import DUTIES, Ref
from turnkeeper.mandate.play.conditions import Scene, holds
from turnkeeper.mandate.play.guards import guards
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.side import Occurrence, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.combat import EVEN, Figures, Term
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.mechanisms import Mechanism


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
    """Who answers harm to a hex: patrols, then fortifications, then garrisons, each as listed."""
    owner, site = turn.map.owners[hex_], turn.sites.get(hex_)
    duties = DUTIES[: 1 if site is None or not site.city else 3 if site.is_city else 2]
    squads = [*turn.sides[owner].army.squads.values()] if owner in turn.sides else []
    squads += guards(turn, owner, hex_) if turn.state.treaties else []
    return [
        squad
        for duty in duties
        for squad in squads
        if squad.alive and squad.mission.duty == duty and squad.can_go(hex_)
    ]


def figures(turn: Turn, scene: Scene) -> Figures:
    return combat.total(EVEN, terms(turn, scene))


def terms(turn: Turn, scene: Scene) -> list[Term]:
    """All that goes into the squad's figures here."""
    squad, hex_ = scene.squad, scene.at
    side, found = squad.side, [("equipment", squad.equipment)]
    shocks = [
        s for s in active(turn, Mechanism.SHOCK, hex_) if s.battle == hex_ and squad in s.victims
    ]
    if shocks:
        worst = max((spell.miracle for spell in shocks), key=lambda miracle: miracle.value)
        found.append((worst.id, combat.shocked(squad.equipment, worst.value).less(squad.equipment)))
    types = (EffectType.ATTACK, EffectType.DEFENCE)
    effects = [e for type_ in types for e in side.effects.listed(type_, squad.city)]
    effects = [effect for effect in effects if effect.requires.role != "city-defender"]
    effects += [
        e
        for e, caster in squad.effects
        if e.type in types and not (caster and turn.magic.is_warded(hex_, caster))
    ]
    effects = squad.settled(effects, hex_, scene.foe)
    if scene.city and scene.has_role("city-defender"):
        host = turn.sides[scene.city.empire]  # an ally's guard has the city's walls too
        city = host.empire.cities[scene.city.id]
        found.append(("city-size", combat.city_defence(turn.rules, city.size)))
        listed = (e for type_ in types for e in host.effects.listed(type_, city))
        walls = [effect for effect in listed if effect.requires.role == "city-defender"]
        effects += squad.settled(walls, hex_, scene.foe, city)
    land, water = land_of(turn.map.owners[hex_], side.id), turn.map.is_water(hex_)
    against = "squad" if scene.foe else "dark" if scene.attacking else "strike"
    fitting = (
        effect
        for effect in effects
        if fits_hex(effect, land, water)
        and scene.has_role(effect.requires.role)
        and effect.requires.against in ("", against)
    )
    found += [(effect.source, combat.bonus([effect])) for effect in fitting]
    return [*found, ("fatigue", squad.fatigue)]


def begin_battle(turn: Turn, scenes: list[Scene]) -> None:
    """Blood Will Spill and Astral Shock bind to the first battle that meets their condition."""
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
        squads = [str(squad.ref) for squad in spell.victims]
        turn.log(
            events.FIRED,
            spell.caster.id,
            "miracles",
            **spell.named,
            at=turn.name(hex_),
            squads=squads,
        )


def _expected(turn: Turn, hex_: int) -> list[Squad]:
    """Who may yet fight for a hex: its defenders, those that act there, hunters and their prey."""
    squads = turn.squads()
    acting = [s for s in squads if any(s.station(move.at) == hex_ for move in s.course)]
    found, there = defenders(turn, hex_) + acting, acting + [s for s in squads if s.at == hex_]
    for hunter in (s for s in squads if s.mission.hunt and s.can_go(hex_)):
        for prey in filter(hunter.hunts, there):
            if turn.state.at_war(hunter.side.id, prey.side.id):
                found += [hunter, prey]
    return found


def surge(turn: Turn, scene: Scene) -> list[Term]:
    """Divine Might, for the first exchange of the first fight that meets its condition."""
    for spell in spells_on(turn, Mechanism.SURGE, scene.squad, scene.at):
        if not spell.uses and holds(spell.cast.when, scene):
            spell.uses = 1
            turn.log(
                events.FIRED,
                spell.caster.id,
                "miracles",
                **spell.named,
                at=turn.name(scene.at),
                squads=[str(scene.squad.ref)],
            )
            return [(spell.miracle.id, spell.cast.boost)]
    return []


def end_egoism(turn: Turn, scene: Scene) -> None:
    for spell in spells_on(turn, Mechanism.SUBSTITUTE, scene.squad, scene.at):
        if spell.cast.when is not None and holds(spell.cast.when, scene):
            spell.ended = True
            turn.log(
                events.ENDED, spell.caster.id, "miracles", **spell.named, at=turn.name(scene.at)
            )


def kill(turn: Turn, squad: Squad, hex_: int, killer: Squad | None = None) -> None:
    """Unless it absorbs the hit. With Egoism another dies instead, unless that has Egoism too."""
    for effect in squad.settled(squad.listed(EffectType.ABSORB), hex_, killer):
        if squad.absorbed[effect.source] < effect.value:
            squad.absorbed[effect.source] += 1
            turn.log(
                events.ABSORBED, squad.side.id, "effects", squad=squad.id, source=effect.source
            )
            return
    chain = [squad]
    while substitute := _substitute(turn, chain, chain[-1].at if chain[1:] else hex_):
        chain.append(substitute)
    victim = chain[-1]
    victim.alive = False
    victim.side.annals.append(
        Occurrence(
            "loss", hex_, victim.city.id, "", victim, killer.side.id if killer else "", killer
        )
    )
    turn.log(events.KILLED, victim.side.id, "fights", squad=victim.id, at=turn.name(hex_))


def _substitute(turn: Turn, chain: list[Squad], hex_: int) -> Squad | None:
    """Who stands in for the chain's last squad: one of those named, or else the weakest."""
    squad = chain[-1]
    for spell in spells_on(turn, Mechanism.SUBSTITUTE, squad, hex_):
        others = [s for s in spell.caster.army.squads.values() if s.alive and s not in chain]
        if spell.cast.substitutes:
            others = [s for id_ in spell.cast.substitutes for s in others if s.id == id_]
        else:
            others.sort(key=lambda s: sum(s.equipment))
        if others:
            turn.log(
                events.SUBSTITUTED,
                spell.caster.id,
                "miracles",
                **spell.named,
                squad=str(squad.ref),
                victim=str(others[0].ref),
            )
            return others[0]
    return None


def tire(turn: Turn, squad: Squad, hex_: int, in_battle: bool = True) -> None:
    """A miracle's strike, which is not `in_battle`, lowers only Defence."""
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
        turn.log(
            events.FIRED,
            waivers[0].caster.id,
            "miracles",
            **waivers[0].named,
            at=turn.name(hex_),
            squads=[str(squad.ref)],
        )
    fatigue = combat.fatigue(squad.numbers_at(hex_), max(defences, default=None))
    squad.fatigue = squad.fatigue.plus(fatigue if in_battle else fatigue._replace(attack=0))
