"""Packed values, and the details that are made of them."""

import struct
from dataclasses import dataclass

from wire.FieldType import FieldType

EQUIPMENT = 0
ABSENT = 0x8000

# For Text and Ref, this is the length of the bytes that follow. For List, it counts the items.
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
    FieldType.List: "<H",
}


def text(raw: bytes | None) -> str:
    return (raw or b"").decode()


def vector(table: object, field: str) -> list:
    element = getattr(table, field)
    return [element(index) for index in range(getattr(table, field + "Length")())]


@dataclass
class Field:
    name: str
    kind: int
    words: list[str]
    # A record's fields. A list has one, which describes each item.
    fields: list["Field"]

    @classmethod
    def read(cls, field: object) -> "Field":
        words = [text(word) for word in vector(field, "Values")]
        return cls(text(field.Name()), field.Type(), words, [cls.read(each) for each in vector(field, "Fields")])

    def unpack(self, data: bytes, at: int) -> tuple[object, int]:
        if self.kind == FieldType.Record:
            return unpack_fields(self.fields, data, at)
        (value,) = struct.unpack_from(FORMATS[self.kind], data, at)
        at += struct.calcsize(FORMATS[self.kind])
        if self.kind in (FieldType.Text, FieldType.Ref):
            return text(data[at : at + value]), at + value
        if self.kind == FieldType.List:
            items = []
            for _ in range(value):
                item, at = self.fields[0].unpack(data, at)
                items.append(item)
            return items, at
        return (self.words[value] if self.kind == FieldType.Enum else value), at


def unpack_fields(fields: list[Field], data: bytes, at: int) -> tuple[dict, int]:
    values = {}
    for field in fields:
        values[field.name], at = field.unpack(data, at)
    return values, at


@dataclass
class Layout:
    name: str
    fields: list[Field]

    @classmethod
    def read(cls, layout: object) -> "Layout":
        return cls(text(layout.Name()), [Field.read(field) for field in vector(layout, "Fields")])

    def unpack(self, data: bytes, at: int) -> tuple[dict, int]:
        return unpack_fields(self.fields, data, at)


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
