"""Frozen dataclasses that are quick to define.

`dataclass` compiles six methods for each class, a tenth of a command's time. These share three.
"""

from dataclasses import dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    return _made(cls, kw_only=False)


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def frozen_by_name(cls: type[T]) -> type[T]:
    """Its own fields are given by keyword alone."""
    return _made(cls, kw_only=True)


def _made(cls: type[T], kw_only: bool) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would work out a signature for it
    for name, method in (("__eq__", _equals), ("__hash__", _hash), ("__repr__", _repr)):
        if name not in vars(cls):
            setattr(cls, name, method)
    return dataclass(frozen=True, kw_only=kw_only, eq=False, repr=False)(cls)


def _compared(value: Any) -> tuple[Any, ...]:
    return tuple(getattr(value, own.name) for own in fields(value) if own.compare)


def _equals(one: Any, other: Any) -> bool:
    return type(one) is type(other) and _compared(one) == _compared(other)


def _hash(value: Any) -> int:
    return hash(_compared(value))


def _repr(value: Any) -> str:
    shown = (f"{own.name}={getattr(value, own.name)!r}" for own in fields(value) if own.repr)
    return f"{type(value).__qualname__}({', '.join(shown)})"
