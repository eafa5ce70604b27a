"""A replica on a WebSocket: logging in, requests and acknowledgements."""

from collections.abc import Callable

import flatbuffers
from replica import Replica
from wire import Ack, ClientMessage, Hello, Request
from wire.ClientBody import ClientBody
from wire.Version import Version


def finish(builder: flatbuffers.Builder, kind: int, body: int) -> bytes:
    ClientMessage.Start(builder)
    ClientMessage.AddBodyType(builder, kind)
    ClientMessage.AddBody(builder, body)
    builder.Finish(ClientMessage.End(builder))
    return bytes(builder.Output())


class Connection:
    """Reads only while it waits for something, and has one request in flight at a time."""

    def __init__(self, socket: object) -> None:
        self.world = Replica()
        self._socket = socket
        self._last_request = 0
        self._received = 0
        self._acknowledged = 0

    async def enter(self, entry: int, name: str, secret: str) -> None:
        builder = flatbuffers.Builder(128)
        name_at, secret_at = builder.CreateString(name), builder.CreateString(secret)
        Hello.Start(builder)
        Hello.AddVersion(builder, Version.Current)
        Hello.AddEntry(builder, entry)
        Hello.AddName(builder, name_at)
        Hello.AddSecret(builder, secret_at)
        await self._socket.send(finish(builder, ClientBody.Hello, Hello.End(builder)))

        await self._read_until(lambda: self.world.checksums_verified > 0)
        self._last_request = self.world.welcome.LastRequest()

    async def ask(self, verb: int, thing: int = 0, x: int = 0, y: int = 0) -> str:
        """Returns the reply's reason."""
        self._last_request += 1
        builder = flatbuffers.Builder(128)
        Request.Start(builder)
        Request.AddId(builder, self._last_request)
        Request.AddVerb(builder, verb)
        Request.AddThing(builder, thing)
        Request.AddX(builder, x)
        Request.AddY(builder, y)
        await self._socket.send(finish(builder, ClientBody.Request, Request.End(builder)))

        await self._read_until(lambda: self._last_request in self.world.replies)
        return self.world.replies.pop(self._last_request)

    async def _read_until(self, is_done: Callable[[], bool]) -> None:
        while not is_done():
            data = await self._socket.recv()
            self._received += len(data)
            self.world.receive(data)
            while self.world.lines:
                print(self.world.lines.pop(0))
            if self.world.welcome and self._received - self._acknowledged >= self.world.welcome.AckBytes():
                await self._acknowledge()

    async def _acknowledge(self) -> None:
        self._acknowledged = self._received
        builder = flatbuffers.Builder(32)
        Ack.Start(builder)
        Ack.AddReceivedBytes(builder, self._received % 2**32)
        await self._socket.send(finish(builder, ClientBody.Ack, Ack.End(builder)))
