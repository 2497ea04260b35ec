"""Smooths a miracle's glow, since neighbours may differ by no more than 1."""

from collections import Counter
from collections.abc import Collection

from turnkeeper.mandate.play.magic import glow_shift, seen_glow
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effects import Effect


def smoothed(turn: Turn, effect: Effect, zone: Collection[int], caster: str) -> dict[int, int]:
    """The change on each hex that has one, by `glow_smoothing`. An Edict's hexes never follow."""
    spells, step = turn.state.glow_spells, 1 if effect.value > 0 else -1
    like = [s for s in spells if s.source == effect.source and s.value * step > 0]
    others, earlier = glow_shift(s for s in spells if s not in like), glow_shift(like)
    cascade, around = turn.state.settings.glow_smoothing == "cascade", turn.geometry.neighbours
    steps: Counter[int] = Counter()

    def level(hex_: int, more: int = 0) -> int:
        own = step * max(steps[hex_] + more, abs(earlier.get(hex_, 0)))
        return step * seen_glow(turn.map.glow[hex_], others.get(hex_, 0) + own, 0)

    def left_behind(hex_: int, moving: Collection[int]) -> list[int]:
        """The neighbours that its step would leave too far off, and further than they are."""
        gaps = ((n, level(hex_, 1) - level(n, n in moving)) for n in around[hex_])
        return [n for n, gap in gaps if gap > max(level(hex_) - level(n), 1)]

    for _ in range(min(abs(effect.value), len(turn.rules.glow))):
        moving = list(zone)
        for hex_ in moving if cascade else ():
            behind = (n for n in left_behind(hex_, moving) if n not in moving)
            moving += [n for n in behind if not turn.magic.is_warded(n, caster)]
        going = set(moving)
        while stuck := {hex_ for hex_ in going if left_behind(hex_, going)}:
            going -= stuck
        steps.update(hex_ for hex_ in moving if hex_ in going)
    return {hex_: step * count for hex_, count in steps.items()}
