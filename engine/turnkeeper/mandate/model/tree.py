"""The technology tree as a state has it: what is held, discounted, closed and hidden."""

from collections import Counter
from functools import cached_property

from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.amounts import Amount, F, J, P, T
from turnkeeper.mandate.rules.rulebook import Technology


class Tree:
    """`holders` counts the empires that held each technology when the tree was made."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.holders = Counter(id_ for e in state.empires.values() for id_ in e.technologies)

    def winner(self, group: str) -> str:
        """The key of this group that someone holds, or ""."""
        return next((key for key in self.state.rules.groups[group] if self.holders[key]), "")

    def closed_by(self, technology: Technology) -> str:
        """The rival key that won, if one did."""
        winner = self.winner(technology.group) if technology.group else ""
        return "" if winner == technology.id else winner

    def is_discounted(self, id_: str) -> bool:
        return self.holders[id_] >= self.state.rules.numbers.discount_holders

    def discount(self, id_: str, step: int) -> int:
        """The points off the technology's price, at `step` for each turn of its discount."""
        state = self.state
        if not self.is_discounted(id_):
            return 0
        turns = max(state.turn - state.discounted_since.get(id_, state.turn), 0) + 1
        return step * (1 if state.settings.tech_discount == "flat" else turns)

    def price(self, technology: Technology, step: int | None = None) -> Amount:
        """The discounted price. `step` is the discount a turn, where an effect has changed it."""
        step = self.state.rules.numbers.discount if step is None else step
        price, order = technology.price, (technology.branch, F, P, T, J)
        return price.minus(price.first(self.discount(technology.id, step), order))

    def is_within_reach(self, empire: Empire, technology: Technology) -> bool:
        """Whether the empire has the prerequisites."""
        held = empire.technologies
        return all(id_ in held for id_ in technology.requires_all) and (
            not technology.requires_any or any(id_ in held for id_ in technology.requires_any)
        )

    @cached_property
    def revealed(self) -> list[str]:
        """The hidden ones now known: those held, and the ordinary ones below, to the next key."""
        hidden = [tech for tech in self.state.rules.technologies.values() if tech.hidden]
        known = [tech.id for tech in hidden if self.holders[tech.id]]
        for above in known:
            known += [
                tech.id
                for tech in hidden
                if not tech.group
                and tech.epoch <= self.state.epoch
                and above in tech.requires_all + tech.requires_any
                and tech.id not in known
            ]
        return [tech.id for tech in hidden if tech.id in known]

    def is_hidden(self, technology: Technology) -> bool:
        return technology.hidden and technology.id not in self.revealed

    def unwritten(self) -> list[str]:
        """The blank ones that are held, or could be finished in the open turn."""
        empires = [self.state.empires[id_] for id_ in self.state.playing]
        return [
            tech.id
            for tech in self.state.rules.technologies.values()
            if not (tech.written or self.closed_by(tech) or tech.epoch > self.state.epoch)
            and (self.holders[tech.id] or any(self.is_within_reach(e, tech) for e in empires))
        ]
