"""Derives the OpenAPI schema's serializers from the TypedDicts that the service returns."""

from datetime import date
from types import NoneType, UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints
from uuid import UUID

from rest_framework import serializers

from games.json_types import Format, OneOf

Serializer = serializers.Serializer[Any]

_FIELDS: dict[object, Any] = {
    bool: serializers.BooleanField,
    int: serializers.IntegerField,
    float: serializers.FloatField,
    str: serializers.CharField,
    date: serializers.DateField,
    UUID: serializers.UUIDField,
    Format("uuid"): serializers.UUIDField,
    Format("date"): serializers.DateField,
    Format("date-time"): serializers.DateTimeField,
}
_serializers: dict[object, type[Serializer]] = {}


def serializer_for(shape: type, component_name: str) -> type[Serializer]:
    """Call this for a nested TypedDict before the one that holds it."""
    hints = get_type_hints(shape, include_extras=True)
    body = {name: _field(hint) for name, hint in hints.items()} | {"__doc__": shape.__doc__}
    _serializers[shape] = type(component_name, (serializers.Serializer,), body)
    return _serializers[shape]


def _field(hint: Any, **options: Any) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is NotRequired:
        return _field(arguments[0], required=False, **options)
    if origin in (Union, UnionType):
        [inner] = set(arguments) - {NoneType}
        return _field(inner, allow_null=True, **options)
    if origin is Annotated:
        return _annotated_field(*arguments, **options)
    if origin is list and arguments[0] in _serializers:
        return _serializers[arguments[0]](many=True, **options)
    if origin is list:
        return serializers.ListField(child=_field(arguments[0]), **options)
    if origin is dict:
        return serializers.DictField(child=_field(arguments[1]), **options)
    return (_FIELDS | _serializers)[hint](**options)


def _annotated_field(hint: Any, *notes: object, **options: Any) -> Any:
    options.setdefault("help_text", next((note for note in notes if isinstance(note, str)), None))
    for note in notes:
        if isinstance(note, OneOf):
            return serializers.ChoiceField(note.choices, **options)
        if isinstance(note, Format):
            return _field(note, **options)
    return _field(hint, **options)
