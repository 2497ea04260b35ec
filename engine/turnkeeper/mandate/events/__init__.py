"""Every kind of event in Mandate's journal, with its facts. See also `core.events`.

Hexes go by name and amounts as text. A city or design is `empire/id`, and so is a squad that may be
another empire's. `text` and `name` that are mappings hold both languages.
"""

# ruff: noqa: F403 (a kind is declared once, in the module of its subject)
from turnkeeper.mandate.events.choices import *
from turnkeeper.mandate.events.closing import *
from turnkeeper.mandate.events.deeds import *
from turnkeeper.mandate.events.economy import *
from turnkeeper.mandate.events.miracles import *
from turnkeeper.mandate.events.opening import *
from turnkeeper.mandate.events.outcomes import *
from turnkeeper.mandate.events.parts import *
from turnkeeper.mandate.events.squads import *
