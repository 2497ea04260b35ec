"""`retire`: a gang leaves with a triumph (M28)."""

from turnkeeper.underhive.entries.departure import Departure
from turnkeeper.underhive.model.verbs import Verb


class Retire(Departure):
    verb, triumph = Verb.RETIRE, True


ENTRY = Retire
