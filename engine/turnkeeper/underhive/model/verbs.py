"""The verbs of an entry, as the schema lists them. Each has a module in `entries`."""

from enum import StrEnum


class Verb(StrEnum):
    CHALLENGE = "challenge"
    WITHDRAW = "withdraw"
    CONCEDE = "concede"
    BATTLE = "battle"
    REPORT = "report"
    JOIN = "join"
    RETIRE = "retire"
    DISBAND = "disband"
    CAPTIVE = "captive"
    CHOOSE = "choose"
    PRAYER = "prayer"
    PREBATTLE = "prebattle"
    RULING = "ruling"
    ALIAS = "alias"
