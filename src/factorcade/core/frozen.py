"""Frozen dataclasses that are quick to define."""

from dataclasses import FrozenInstanceError, dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """Do what `dataclass(frozen=True)` does, in less time.

    `dataclass` compiles six methods for each class, and the app defines some eighty at every
    start. Here they share all but `__init__`.
    """
    # The site leaves docstrings out, and `dataclass` is slow to write one for a class without.
    cls.__doc__ = cls.__doc__ or cls.__name__
    for name, method in _SHARED_METHODS.items():
        setattr(cls, name, method)
    return dataclass(eq=False, repr=False)(cls)


def _set_once(self: Any, name: str, value: object) -> None:
    """Let `__init__` give each field its value, and refuse all else."""
    if name in self.__dict__ or name not in self.__match_args__:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")
    self.__dict__[name] = value


def _never_delete(self: Any, name: str) -> None:
    raise FrozenInstanceError(f"cannot delete field {name!r}")


def _values(instance: Any) -> tuple[object, ...]:
    return tuple([getattr(instance, name) for name in instance.__match_args__])


def _equals(self: Any, other: object) -> object:
    return _values(self) == _values(other) if type(other) is type(self) else NotImplemented


def _hash(self: Any) -> int:
    return hash(_values(self))


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


_SHARED_METHODS = {
    "__setattr__": _set_once,
    "__delattr__": _never_delete,
    "__eq__": _equals,
    "__hash__": _hash,
    "__repr__": _repr,
}
