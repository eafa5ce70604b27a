"""The public things in view, by id, and their checksum."""

from dataclasses import dataclass
from io import BytesIO

from values import vector
from wire.Scene import Scene

MASK = 0xFFFFFFFF
STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
AGAIN, TURN = 8, 9
SKIPS = {10: 0, 11: 1, 12: 2, 13: 4, 14: 16, 15: 64}
IS_CREATURE, HAS_AMOUNT, HAS_DETAILS = 8, 16, 32


class Reader(BytesIO):
    def varint(self) -> int:
        (byte,) = self.read(1)
        return byte if byte < 128 else byte - 128 + 128 * self.varint()

    def sized(self) -> bytes:
        return self.read(self.varint())


@dataclass
class Thing:
    id: int
    archetype: int
    amount: int
    x: int
    y: int
    facing: int
    details: bytes
    is_creature: bool = False

    def hash(self) -> int:
        value = 0x811C9DC5
        for byte in self.details:
            value = ((value ^ byte) * 0x01000193) & MASK
        for word in (self.id & MASK, self.archetype, self.amount, self.x | self.y << 16, self.facing):
            product = ((value ^ word) * 0x9E3779B1) & MASK
            value = product ^ (product >> 15)
        return value


class View:
    def __init__(self) -> None:
        self.things: dict[int, Thing] = {}
        self._columns = self._rows = range(0)

    def checksum(self) -> int:
        return sum(thing.hash() for thing in self.things.values()) & MASK

    def apply(self, scenes: list[Scene]) -> list[tuple]:
        """Applies one tick, and returns its events: kind, actor, target, values and sentence."""
        if scenes[0].Reset():
            self.things.clear()
        if bounds := scenes[0].View():
            self._columns = range(bounds.Left(), bounds.Right() + 1)
            self._rows = range(bounds.Top(), bounds.Bottom() + 1)
        data = Reader(b"".join(bytes(vector(scene, "Changes")) for scene in scenes))
        self._step_all(data.sized())
        for _ in range(data.varint()):
            self.things.pop(data.varint(), None)
        for _ in range(data.varint()):
            self._add(data)
        self.things = {t.id: t for t in self.things.values() if t.x in self._columns and t.y in self._rows}
        return [(data.varint(), data.varint(), data.varint(), data.sized(), data.sized()) for _ in range(data.varint())]

    def _step_all(self, steps: bytes) -> None:
        creatures = sorted((t for t in self.things.values() if t.is_creature), key=lambda t: (t.y >> 3, t.x >> 3, t.id))
        codes = (code for byte in steps for code in (byte & 15, byte >> 4))
        index = 0
        for code in codes:
            if code == AGAIN:
                index -= 1
            elif code in SKIPS:
                index += SKIPS[code]
            else:
                thing, index = creatures[index], index + 1
                dx, dy = (0, 0) if code == TURN else STEPS[code]
                thing.x, thing.y, thing.facing = thing.x + dx, thing.y + dy, next(codes) if code == TURN else code

    def _add(self, data: Reader) -> None:
        x, y = self._columns.start + data.varint(), self._rows.start + data.varint()
        flags, thing_id, archetype = data.varint(), data.varint(), data.varint()
        amount = data.varint() if flags & HAS_AMOUNT else 1
        details = data.sized() if flags & HAS_DETAILS else b""
        self.things[thing_id] = Thing(thing_id, archetype, amount, x, y, flags & 7, details, bool(flags & IS_CREATURE))
