"""The public things in view, by handle, and their checksum."""

from dataclasses import dataclass
from io import BytesIO

from values import vector
from wire.Scene import Scene

MASK = 0xFFFFFFFF


@dataclass
class Thing:
    id: int
    archetype: int
    amount: int
    x: int
    y: int
    facing: int
    details: bytes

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

    def apply(self, scene: Scene) -> None:
        if scene.Reset():
            self.things.clear()
        if bounds := scene.View():
            self._columns = range(bounds.Left(), bounds.Right() + 1)
            self._rows = range(bounds.Top(), bounds.Bottom() + 1)
        for handle in vector(scene, "Removes"):
            self.things.pop(handle, None)
        for word in vector(scene, "Moves"):
            thing = self.things[word >> 8]
            thing.facing = (word >> 5) & 7
            thing.x += (word & 31) % 5 - 2
            thing.y += (word & 31) // 5 - 2
        for restack in vector(scene, "Restacks"):
            self.things[restack.Handle()].amount = restack.Amount()
        self._add_all(scene)

    def forget_what_is_outside(self) -> None:
        self.things = {
            handle: thing for handle, thing in self.things.items() if thing.x in self._columns and thing.y in self._rows
        }

    def _add_all(self, scene: Scene) -> None:
        details = BytesIO(bytes(vector(scene, "Details")))
        for add in vector(scene, "Adds"):
            word = add.HandleFacingLength()
            length = word & 31
            if length == 31:
                length = int.from_bytes(details.read(2), "little")
            self.things[word >> 8] = Thing(
                add.Id(), add.Archetype(), add.Amount(), add.X(), add.Y(), (word >> 5) & 7, details.read(length)
            )
