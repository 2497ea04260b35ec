"""The registry of verbs. Each has a module of its name, whose `ORDER` is its type.

A type says how the verb is read and what it does; `orders.json` lists its keys. It
derives from `Purchase`, `Declaration` or `Use`, the families that the phases carry out.
"""

from importlib import import_module

from turnkeeper.core.data import Data
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.purchase import Funding, Purchase
from turnkeeper.mandate.orders.verb_order import VerbOrder

ORDERS: dict[Verb, type[VerbOrder]] = {
    verb: import_module(f"{__name__}.{verb.name.lower()}").ORDER for verb in Verb
}
PURCHASES = {verb: type_ for verb, type_ in ORDERS.items() if issubclass(type_, Purchase)}


def type_of(data: Data) -> type[VerbOrder] | None:
    """Returns the type of order that a file's entry is, or that its project belongs to."""
    return next((type_ for verb, type_ in ORDERS.items() if verb in data), None)


def order_for(project: Project, funding: Funding) -> Purchase:
    """The order that continues a project."""
    return PURCHASES[project.verb].continuing(project, funding=funding)
