"""A copy of what one player is shown, kept from the server's messages. It knows nothing of sockets."""

from scene import Thing, View
from values import Layout, read_details, text, vector
from wire.Catalogue import Catalogue
from wire.Goodbye import Goodbye
from wire.Item import Item
from wire.Personal import Personal
from wire.Scene import Scene
from wire.ServerBody import ServerBody
from wire.ServerMessage import ServerMessage
from wire.Shelf import Shelf
from wire.Social import Social
from wire.Welcome import Welcome

USES = [None, "held", "worn", "wielded"]
BODIES = {
    ServerBody.Welcome: Welcome,
    ServerBody.Goodbye: Goodbye,
    ServerBody.Catalogue: Catalogue,
    ServerBody.Social: Social,
    ServerBody.Personal: Personal,
    ServerBody.Scene: Scene,
}


class Farewell(Exception):
    """The server said Goodbye."""


class Mismatch(Exception):
    """A game would send Resync here. An example had better fail loudly."""


def thing_of(item: Item) -> Thing:
    details = bytes(vector(item, "Details"))
    return Thing(item.Id(), item.Archetype(), item.Amount(), item.X(), item.Y(), 0, details)


class Replica:
    def __init__(self) -> None:
        self.welcome: Welcome | None = None
        self.place = None
        self.self_id = 0
        self.lines: list[str] = []
        self.replies: dict[int, str] = {}
        self.checksums_verified = 0
        self._layouts: list[Layout] = []
        self._archetypes = {}
        self._view = View()
        self._items: dict[int, Item] = {}
        self._parts: list[Personal | Scene] = []

    def receive(self, data: bytes) -> None:
        message = ServerMessage.GetRootAs(data, 0)
        if message.BodyType() not in BODIES:
            return  # Map chunks are only for drawing.
        body = BODIES[message.BodyType()]()
        body.Init(message.Body().Bytes, message.Body().Pos)

        match body:
            case Welcome():
                self.welcome = body
                self._layouts = [Layout.read(layout) for layout in vector(body, "Components")]
                self._archetypes = {}
            case Catalogue():
                self._archetypes.update((each.Index(), each) for each in vector(body, "Archetypes"))
            case Social():
                self._hear(body)
            case Goodbye():
                raise Farewell(text(body.Text()) or text(body.Reason()))
            case _:
                self._parts.append(body)
                if message.Last():
                    self._apply_tick(message.Tick())

    def things(self) -> list[dict]:
        """The scene, which includes the player, and private piles."""
        piles = [thing_of(item) for item in self._items.values() if item.Shelf() == Shelf.PrivatePile]
        things = [*self._view.things.values(), *piles]
        return [self._describe(thing) for thing in sorted(things, key=lambda thing: thing.id)]

    def me(self) -> dict:
        return next(thing for thing in self.things() if thing["id"] == self.self_id)

    def verbs(self, key: str) -> list[str]:
        archetype = next(each for each in self._archetypes.values() if text(each.Key()) == key)
        return [text(verb) for verb in vector(archetype, "Verbs")]

    def inventory(self, parent: int | None = None) -> list[dict]:
        inside = [item for item in self._items.values() if item.Parent() == (parent or self.self_id)]
        return [
            {
                "id": item.Id(),
                "name": self._describe(thing_of(item))["name"],
                "amount": item.Amount(),
                "use": USES[item.Use()],
                "contents": self.inventory(item.Id()),
            }
            for item in sorted(inside, key=Item.Order)
        ]

    def _describe(self, thing: Thing) -> dict:
        archetype = self._archetypes[thing.archetype]
        private = thing_of(self._items[thing.id]).details if thing.id == self.self_id else b""
        shared = bytes(vector(archetype, "Details"))
        components, equipment = read_details(self._layouts, shared, private, thing.details)
        return {
            "id": thing.id,
            "key": text(archetype.Key()),
            "name": components.get("Named", {}).get("name") or text(archetype.Name()),
            "amount": thing.amount,
            "x": thing.x,
            "y": thing.y,
            "facing": thing.facing,
            "components": components,
            "equipment": [
                {"key": text(self._archetypes[each["archetype"]].Key()), "use": each["use"]} for each in equipment
            ],
        }

    def _apply_tick(self, tick: int) -> None:
        parts, self._parts = self._parts, []
        scenes = [part for part in parts if isinstance(part, Scene)]
        for part in parts:
            if isinstance(part, Personal):
                self._apply_personal(part)
        if not scenes:
            return

        events = self._view.apply(scenes)
        if self._view.checksum() != scenes[-1].Checksum():
            raise Mismatch(f"The scene is wrong after tick {tick}.")
        self.checksums_verified += 1
        for _, actor, target, _, sentence in events:
            if sentence and self.self_id not in (actor, target):
                self.lines.append(text(sentence))

    def _apply_personal(self, personal: Personal) -> None:
        if personal.Reset():
            self._items.clear()
        self.place = personal.Place() or self.place
        for gone in vector(personal, "Gone"):
            self._items.pop(gone, None)
        for item in vector(personal, "Items"):
            self._items[item.Id()] = item
            if item.Shelf() == Shelf.Self:
                self.self_id = item.Id()
        self._hear(personal)

    def _hear(self, message: Personal | Social) -> None:
        self.lines += [text(line.Text()) for line in vector(message, "Lines")]
        self.replies.update((reply.Id(), text(reply.Reason())) for reply in vector(message, "Replies"))
