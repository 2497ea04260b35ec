"""What each kind of bot cares for."""

from typing import NamedTuple

from turnkeeper.mandate.rules.amounts import Amount, F, J, P, T


class Style(NamedTuple):
    """A bot's character. `concerns` spend the pool in their order.

    `wants` weighs income, and `branches` orders research. `thrift` is the share of the pool that is
    kept for research once the empire has grown. It never researches what it `shuns`. One that
    `stands_in` for a player makes and leaves no pacts, and aims only at its enemies.
    """

    id: str
    concerns: tuple[str, ...]
    doctrines: tuple[str, ...]
    wants: Amount
    branches: tuple[int, ...]
    most_cities: int
    thrift: float
    warlike: bool = False
    shuns: frozenset[str] = frozenset()
    stands_in: bool = False


STYLES = {
    style.id: style
    for style in (
        Style(
            "builder",
            ("land", "war", "cities", "works", "doctrines", "research"),
            ("materialism", "hierarchy", "will", "dispersion", "encapsulation", "integration"),
            Amount(F=3, P=3, T=4, J=2),
            (T, P, J, F),
            most_cities=8,
            thrift=0.15,
        ),
        Style(
            "scholar",
            ("land", "war", "cities", "works", "research", "doctrines"),
            ("noocracy", "purity", "equilibrium"),
            Amount(F=2, P=5, T=2, J=3),
            (P, J, T, F),
            most_cities=6,
            thrift=0.45,
        ),
        Style(
            "warlord",
            ("war", "land", "cities", "works", "doctrines", "research"),
            ("might", "materialism", "will"),
            Amount(F=5, P=2, T=2, J=3),
            (F, T, J, P),
            most_cities=6,
            thrift=0.15,
            warlike=True,
        ),
    )
}
