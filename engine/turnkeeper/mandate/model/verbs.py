"""The verbs of an orders file. Each has a module in `orders`, and its keys in `orders.json`."""

from enum import StrEnum


class Verb(StrEnum):
    FOUND = "found"
    BUILD = "build"
    ADOPT = "adopt"
    RESEARCH = "research"
    RECRUIT = "recruit"
    COMMAND = "command"
    CAST = "cast"
    DECLARE_WAR = "declare-war"
    OFFER_PEACE = "offer-peace"
    RENAME = "rename"
    GIVE = "give"
    USE = "use"
    CHOOSE = "choose"
    PROPOSE = "propose"
    LEAVE = "leave"
    CUSTOM = "custom"  # last, since a squad's order may have a key of this name
