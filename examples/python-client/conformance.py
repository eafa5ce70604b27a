"""Feeds the recorded stream to a replica, and compares what it holds after each message."""

import base64
import json
import sys
from contextlib import suppress

from replica import Farewell, Replica
from values import text


def check(path: str) -> int:
    world = Replica()
    with open(path, encoding="utf-8") as stream:
        steps = [json.loads(line) for line in stream]

    for number, step in enumerate(steps, 1):
        world.lines = []
        with suppress(Farewell):
            world.receive(base64.b64decode(step["message"]))
        held = {
            "place": world.place and text(world.place.Key()),
            "things": world.things(),
            "inventory": world.inventory(),
            "lines": world.lines,
        }
        for key, expected in step["expect"].items():
            if held[key] != expected:
                sys.exit(f"{path}:{number} ({step['note']}): {key} is\n{held[key]}\nand should be\n{expected}")
    return len(steps)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: conformance.py STREAM.jsonl")
    print(f"{check(sys.argv[1])} messages conform")
