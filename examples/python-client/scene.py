"""The public things in view, by handle, and their checksum."""

import struct
from dataclasses import dataclass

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


def checksum(things: dict[int, Thing]) -> int:
    return sum(thing.hash() for thing in things.values()) & MASK


def apply_scene(things: dict[int, Thing], scene: Scene) -> None:
    if scene.Reset():
        things.clear()
    for handle in vector(scene, "Removes"):
        del things[handle]
    for word in vector(scene, "Moves"):
        thing = things[word >> 8]
        thing.facing = (word >> 5) & 7
        thing.x += (word & 31) % 5 - 2
        thing.y += (word & 31) // 5 - 2
    for restack in vector(scene, "Restacks"):
        things[restack.Handle()].amount = restack.Amount()

    details, end = bytes(vector(scene, "Details")), 0
    for add in vector(scene, "Adds"):
        start = end + 2
        end = start + struct.unpack_from("<H", details, end)[0]
        word = add.HandleAndFacing()
        things[word >> 8] = Thing(
            add.Id(), add.Archetype(), add.Amount(), add.X(), add.Y(), (word >> 5) & 7, details[start:end]
        )
