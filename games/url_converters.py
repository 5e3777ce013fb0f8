"""`<id:…>` in a route of the API or a socket is a UUID in either case, as clients choose them."""

from django.urls import path, register_converter
from django.urls.converters import UUIDConverter

__all__ = ["path"]


class IdConverter(UUIDConverter):
    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")


register_converter(IdConverter, "id")
