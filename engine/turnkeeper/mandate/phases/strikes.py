"""Miracles that strike squads before they act: True Flame, then Black Whirlwind."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import DUTIES
from turnkeeper.mandate.play import modifiers
from turnkeeper.mandate.play.fights import Combatant, blow, combatant, label_of
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.miracles import log_warded
from turnkeeper.mandate.play.side import Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.combat import EVEN, Figures
from turnkeeper.mandate.rules.mechanisms import Mechanism


def strike(turn: Turn) -> None:
    for spell in turn.magic.spells.get(Mechanism.FLAME, ()):
        _burn(turn, spell)
    for spell in turn.magic.spells.get(Mechanism.WHIRLWIND, ()):
        squads = [squad for squad in turn.squads() if squad.side.id in spell.cast.empires]
        if not squads:
            turn.log_spell(events.NO_SQUAD, spell, squad=spell.cast.empires[0])
        for squad in _weakest(turn, spell, squads):
            _hit(turn, spell, squad, squad.at)


def _weakest(turn: Turn, spell: Spell, squads: list[Squad]) -> list[Squad]:
    """The spell's victims. Among equals, those that fight come first, and then a lot decides."""

    def rank(squad: Squad) -> tuple[int, int]:
        if squad.mission.hunt or any(move.action != "expand" for move in squad.course):
            return sum(squad.equipment), 0
        return sum(squad.equipment), 1 + (*DUTIES, "").index(squad.mission.duty)

    ranked, count = sorted(squads, key=rank), spell.miracle.count
    if not 0 < count < len(ranked) or rank(ranked[count - 1]) < rank(ranked[count]):
        return ranked[:count]
    sure = [squad for squad in ranked if rank(squad) < rank(ranked[count])]
    tied = {label_of(squad): squad for squad in ranked if rank(squad) == rank(ranked[count])}
    label = turn.next_label(f"weakest/{spell.caster.id}")
    drawn = turn.dice.draw(label, tied, count - len(sure), rule="miracles")
    return sure + [tied[name] for name in drawn]


def _burn(turn: Turn, spell: Spell) -> None:
    ref = spell.cast.city
    assert ref is not None
    city = turn.state.empires[ref.empire].cities[ref.id]
    was = city.size
    city.size = max(was - spell.miracle.count, 0)
    turn.log_spell(
        events.BURNED, spell, city=str(ref), at=turn.name(city.at), was=was, size=city.size
    )
    defenders = modifiers.defenders(turn, city.at)
    for squad in turn.squads():
        attacking = any(move[:2] == ("attack", city.at) for move in squad.course)
        if attacking or squad in defenders or squad.city is city:
            hex_ = city.at if attacking or squad in defenders else squad.at
            if _hit(turn, spell, squad, hex_) and squad.alive:
                modifiers.tire(turn, squad, hex_, in_battle=False)


def _hit(turn: Turn, spell: Spell, squad: Squad, hex_: int) -> bool:
    """Strikes the squad. Returns False if it is already dead, or under an Edict."""
    if not squad.alive:
        return False
    if turn.magic.is_warded(hex_, spell.caster.id):
        log_warded(turn, spell, [hex_])
        return False
    target = combatant(turn, modifiers.scene_at(turn, hex_, squad, False, None))
    miracle = Combatant("", EVEN).given([(spell.miracle.id, Figures(spell.miracle.value))])
    stem = turn.next_label(f"strike/{spell.miracle.id}/{label_of(squad)}") + "/"
    struck = blow(turn, hex_, (stem, stem), miracle, target, d20=False)
    turn.log_spell(events.STRIKE, spell, squad=str(squad.ref), at=turn.name(hex_), blow=struck)
    if struck["hit"]:
        modifiers.kill(turn, squad, hex_)
    return True
