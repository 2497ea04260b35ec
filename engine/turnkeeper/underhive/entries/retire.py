"""`retire`: a gang leaves as one that disbands, but with a triumph (M28)."""

from turnkeeper.underhive.entries.disband import Disband
from turnkeeper.underhive.model.verbs import Verb


class Retire(Disband):
    verb, triumph = Verb.RETIRE, True


ENTRY = Retire
