"""Why the rules will not carry something out."""

from typing import Any

from turnkeeper.mandate import events


class Refused(Exception):
    """Why an order cannot be carried out. `key` is the part of the order that is at fault."""

    def __init__(self, code: str, key: str = "", /, **facts: Any) -> None:
        super().__init__(code)
        self.code, self.key, self.facts = code, key, facts

    @property
    def why(self) -> events.Why:
        return {"code": self.code, "why": self.facts}
