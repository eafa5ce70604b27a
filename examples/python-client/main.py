"""Logs in, walks to the nearest thing that can be taken, takes it and logs out."""

import argparse
import asyncio
import os
import sys

import websockets
from connection import Connection
from replica import Farewell, Replica
from wire.Entry import Entry
from wire.Verb import Verb


def nearest_to_take(world: Replica) -> dict | None:
    me = world.me()
    loose = [thing for thing in world.things() if "get" in world.verbs(thing["key"])]
    return min(loose, key=lambda t: max(abs(t["x"] - me["x"]), abs(t["y"] - me["y"])), default=None)


async def visit(url: str, entry: int, name: str, secret: str) -> None:
    async with websockets.connect(url) as socket:
        game = Connection(socket)
        await game.enter(entry, name, secret)

        if prize := nearest_to_take(game.world):
            x, y = prize["x"], prize["y"]
            print(f"* walk to {x},{y}:", await game.ask(Verb.Walk, x=x, y=y))
            print(f"* get {prize['name']}:", await game.ask(Verb.Get, thing=prize["id"]))
        for item in game.world.inventory():
            print(f"* carrying {item['name']} ({item['amount']})")
        print("* logout:", await game.ask(Verb.Logout))
        print(f"* {game.world.checksums_verified} checksums verified")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="With TICKWRIGHT_PASSWORD set, it uses an account.")
    parser.add_argument("url", nargs="?", default="ws://127.0.0.1:7777/play")
    parser.add_argument("--name", default="Monty")
    parser.add_argument("--register", action="store_true")
    options = parser.parse_args()

    password = os.environ.get("TICKWRIGHT_PASSWORD", "")
    way_in = Entry.Register if options.register else Entry.LogIn if password else Entry.Guest
    try:
        asyncio.run(visit(options.url, way_in, options.name, password))
    except (Farewell, OSError, websockets.WebSocketException) as error:
        sys.exit(str(error))
