"""Packed values, and the details that are made of them."""

import struct
from dataclasses import dataclass

from wire.FieldType import FieldType

EQUIPMENT = 0
ABSENT = 0x8000

# For Text and Ref, this is the length of the bytes that follow.
FORMATS = {
    FieldType.U8: "<B",
    FieldType.U16: "<H",
    FieldType.U32: "<I",
    FieldType.I8: "<b",
    FieldType.I16: "<h",
    FieldType.I32: "<i",
    FieldType.F32: "<f",
    FieldType.F64: "<d",
    FieldType.Bool: "<?",
    FieldType.Enum: "<B",
    FieldType.Duration: "<d",
    FieldType.Timer: "<d",
    FieldType.Entity: "<Q",
    FieldType.Text: "<H",
    FieldType.Ref: "<H",
}


def text(raw: bytes | None) -> str:
    return (raw or b"").decode()


def vector(table: object, field: str) -> list:
    element = getattr(table, field)
    return [element(index) for index in range(getattr(table, field + "Length")())]


@dataclass
class Layout:
    name: str
    fields: list[tuple[str, int, list[str]]]

    @classmethod
    def read(cls, layout: object) -> "Layout":
        fields = [
            (text(field.Name()), field.Type(), [text(word) for word in vector(field, "Values")])
            for field in vector(layout, "Fields")
        ]
        return cls(text(layout.Name()), fields)

    def unpack(self, data: bytes, at: int) -> tuple[dict, int]:
        values = {}
        for name, kind, words in self.fields:
            (value,) = struct.unpack_from(FORMATS[kind], data, at)
            at += struct.calcsize(FORMATS[kind])
            if kind in (FieldType.Text, FieldType.Ref):
                value, at = text(data[at : at + value]), at + value
            elif kind == FieldType.Enum:
                value = words[value]
            values[name] = value
        return values, at


def read_details(layouts: list[Layout], *overlays: bytes) -> tuple[dict, list[dict]]:
    """Components by name, and equipment. Each overlay is laid over those before it."""
    by_index, equipment = {}, []
    for details in overlays:
        at, in_use = 0, []
        while at < len(details):
            (index,) = struct.unpack_from("<H", details, at)
            at += 2
            if index & ABSENT:
                by_index.pop(index ^ ABSENT, None)
                continue
            values, at = layouts[index].unpack(details, at)
            if index == EQUIPMENT:
                in_use.append(values)
            else:
                by_index[index] = values
        equipment = in_use or equipment

    components = {}
    for index, values in by_index.items():
        components.setdefault(layouts[index].name, {}).update(values)
    return components, equipment
