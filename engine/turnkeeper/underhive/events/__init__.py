"""Every kind of event in Underhive's journal, with its facts. See also `core.events`.

Gangs and stakes go by id. `how` tells the forms of one kind apart, and picks its message.
"""

# ruff: noqa: F403 (a kind is declared once, in the module of its subject)
from turnkeeper.underhive.events.battles import *
from turnkeeper.underhive.events.gangs import *
from turnkeeper.underhive.events.parts import *
from turnkeeper.underhive.events.upkeep import *
