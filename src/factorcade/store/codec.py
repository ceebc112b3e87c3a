"""Typed values to plain JSON values and back, checked against their annotations."""

from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from factorcade.core.arithmetic import MAX_STORED_DIGITS, from_digits, to_digits
from factorcade.core.errors import BadInput, quoted
from factorcade.core.messages import Message, PluralMessage
from factorcade.core.stack import Stack
from factorcade.core.stored import AS_DIGITS, StoredAs

_LARGEST = 10**30
_WRONG_TYPE: dict[tuple[type, ...], Message] = {
    (int,): Message("{value} is not a whole number"),
    (str,): Message("{value} is not text"),
    (int, str): Message("{value} is not a whole number or text"),
    (bool,): Message("{value} is not true or false"),
    (list,): Message("{value} is not a list"),
    (dict,): Message("{value} is not an object"),
}
"""The JSON types that a field may allow, and the error for a value of any other."""


class Codec(NamedTuple):
    """The two functions that turn one type into plain JSON values and back."""

    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _same(value: Any) -> Any:
    return value


def _checked(value: Any, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise BadInput(_WRONG_TYPE[kinds], value=quoted(value))
    return value


@cache
def codec_for(hint: Any) -> Codec:
    """Return the codec for a type annotation. Its `read` raises BadInput for a wrong value."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated and AS_DIGITS not in parts:
        return codec_for(parts[0])
    if origin is Annotated:
        return Codec(to_digits, lambda value: from_digits(_checked(value, str), MAX_STORED_DIGITS))
    if origin in (Union, UnionType):
        return _optional(codec_for(parts[0])) if parts[1] is NoneType else _plain(*parts)
    if origin is tuple:
        return _sequence(codec_for(parts[0])) if parts[-1] is ... else _row(parts)
    if origin is Stack:
        return _stack(codec_for(parts[0]))
    if origin is Mapping:
        return _object(codec_for(parts[1])) if parts[0] is str else _pairs(parts)
    if (hint,) in _WRONG_TYPE:
        return _plain(hint)
    return _choice(hint) if issubclass(hint, Enum) else _record(hint)


def _plain(*kinds: type) -> Codec:
    def read(value: Any) -> Any:
        if type(value) is int and not -_LARGEST < value < _LARGEST:
            raise BadInput("{value} is too large", value=quoted(value))
        return value if type(value) in kinds else _checked(value, *kinds)

    return Codec(_same, read)


def _optional(inner: Codec) -> Codec:
    return Codec(
        lambda value: None if value is None else inner.write(value),
        lambda value: None if value is None else inner.read(value),
    )


def _sequence(item: Codec) -> Codec:
    return Codec(
        lambda values: list(map(item.write, values)),
        lambda values: tuple(map(item.read, _checked(values, list))),
    )


def _stack(item: Codec) -> Codec:
    items = _sequence(item)
    return Codec(items.write, lambda values: Stack.of(items.read(values)))


def _row(hints: tuple[Any, ...]) -> Codec:
    codecs = [codec_for(hint) for hint in hints]

    def read(values: Any) -> tuple[Any, ...]:
        if len(_checked(values, list)) != len(codecs):
            raise BadInput(
                PluralMessage(
                    "{values} does not have {count} item",
                    "{values} does not have {count} items",
                    len(codecs),
                    values=quoted(values),
                )
            )
        return tuple(codec.read(value) for codec, value in zip(codecs, values, strict=True))

    if all(codec.write is _same for codec in codecs):
        return Codec(list, read)
    return Codec(lambda values: [c.write(v) for c, v in zip(codecs, values, strict=True)], read)


def _object(item: Codec) -> Codec:
    def read(values: Any) -> dict[str, Any]:
        items = {}
        for key, value in _checked(values, dict).items():
            try:
                items[key] = item.read(value)
            except BadInput as error:
                raise BadInput("{name}: {reason}", name=quoted(key), reason=error) from None
        return items

    return Codec(lambda values: {key: item.write(value) for key, value in values.items()}, read)


def _pairs(hints: tuple[Any, ...]) -> Codec:
    pairs = _sequence(_row(hints))
    key, item = (codec_for(hint).write for hint in hints)
    return Codec(
        lambda values: [[key(k), item(value)] for k, value in values.items()],
        lambda values: dict(pairs.read(values)),
    )


def _choice(enum: Any) -> Codec:
    def read(value: Any) -> Any:
        if _checked(value, str) not in list(enum):
            raise BadInput(
                "{value} is not one of {choices}", value=quoted(value), choices=", ".join(enum)
            )
        return enum(value)

    return Codec(str, read)


def _stored_name(field_name: str, hint: Any) -> str:
    notes = getattr(hint, "__metadata__", ())
    return next((note.name for note in notes if isinstance(note, StoredAs)), field_name)


def _record(kind: Any) -> Codec:
    """Write a NamedTuple as an object.

    A field at its default is left out, so a released default must never change.
    """
    hints = get_type_hints(kind, include_extras=True)
    stored_names = {name: _stored_name(name, hint) for name, hint in hints.items()}
    field_names = {stored: name for name, stored in stored_names.items()}
    codecs = {stored_names[name]: codec_for(hint) for name, hint in hints.items()}
    defaults = {stored_names[name]: value for name, value in kind._field_defaults.items()}
    required = codecs.keys() - defaults.keys()

    def write(record: Any) -> dict[str, Any]:
        return {
            name: codec.write(value)
            for (name, codec), value in zip(codecs.items(), record, strict=True)
            if name in required or value != defaults[name]
        }

    def read(values: Any) -> Any:
        if missing := required - _checked(values, dict).keys():
            raise BadInput("{field} is missing", field=min(missing))
        fields = {}
        for name, value in values.items():
            if name not in codecs:
                raise BadInput("{name} is not a known field", name=quoted(name))
            try:
                fields[field_names[name]] = codecs[name].read(value)
            except BadInput as error:
                raise BadInput("{name}: {reason}", name=name, reason=error) from None
        return kind(**fields)

    return Codec(write, read)
