using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>The client's copy of the world, which moves from one whole tick to the next.</summary>
    internal sealed class Replica
    {
        private readonly GameClock clock;
        private readonly GameEvents events;
        private readonly RequestQueue requests;
        private readonly PublicThings publicThings;
        private readonly PrivatePiles privatePiles;

        // The player as only its owner is shown it.
        private Thing ownThing;
        private Details ownDetails;
        private bool hasOwnChanged;

        public Replica(EventQueue queue, GameClock clock, GameEvents events, RequestQueue requests)
        {
            this.clock = clock;
            this.events = events;
            this.requests = requests;
            Scene = new GameScene(queue);
            Map = new GameMap(queue);
            Pack = new Pack(queue);
            Windows = new OpenWindows(queue);
            publicThings = new PublicThings(Scene, clock);
            privatePiles = new PrivatePiles(Scene, clock);
        }

        public event Action SurroundingsChanged;

        public GameScene Scene { get; }
        public GameMap Map { get; }
        public Pack Pack { get; }
        public OpenWindows Windows { get; }
        public Route Route { get; } = new Route();
        public Catalogue Catalogue { get; private set; }
        public Thing Self { get; private set; }
        public GameEntity WorldEntity { get; private set; }
        public GameEntity PlaceEntity { get; private set; }

        public uint Checksum => publicThings.Sum;

        private ulong SelfId => Self?.Id ?? 0;

        public GameEntity Find(ulong id) =>
            publicThings.Find(id) ?? privatePiles.Find(id) ?? (id == SelfId ? Self : (GameEntity)Pack.Find(id));

        /// <summary>The content may have changed. What is in view stays until the resets that follow.</summary>
        public void Welcome(Wire.Welcome welcome)
        {
            Catalogue = new Catalogue(welcome);
            Map.Forget();
        }

        public void ApplyTick(MessageReader tick)
        {
            GameEntity formerWorld = WorldEntity, formerPlace = PlaceEntity;
            foreach (Wire.Personal personal in tick.Personals) Apply(personal);
            var changes = new ByteReader(tick.Changes);
            if (tick.Scenes.Count > 0) publicThings.Apply(tick.Scenes[0], ref changes, Catalogue);

            FindSelf();
            Windows.EndTick(Pack, Pack.EndTick(SelfId));
            if (WorldEntity != formerWorld || PlaceEntity != formerPlace) SurroundingsChanged?.Invoke();

            TellLinesAndNotices(tick.Personals);
            for (int count = changes.IsAtEnd ? 0 : changes.ReadInt(); count > 0; count--) TellEvent(ref changes);
            foreach (Wire.Personal personal in tick.Personals)
            {
                for (int i = 0; i < personal.RepliesLength; i++) requests.Answer(personal.Replies(i).Value);
            }
            publicThings.EndTick();
        }

        private void Apply(Wire.Personal personal)
        {
            if (personal.Reset)
            {
                Pack.Clear();
                privatePiles.Clear();
                Windows.CloseAll();
                WorldEntity = null;
            }
            if (personal.Place.HasValue)
            {
                Map.Enter(personal.Place.Value);
                PlaceEntity = null;
            }
            Route.EndIfOver(personal);

            for (int i = 0; i < personal.GoneLength; i++)
            {
                Pack.Remove(personal.Gone(i));
                privatePiles.Remove(personal.Gone(i));
            }
            for (int i = 0; i < personal.ItemsLength; i++) Put(personal.Items(i).Value);
            for (int i = 0; i < personal.ClosedLength; i++) Windows.Close(personal.Closed(i));
            for (int i = 0; i < personal.WindowsLength; i++)
            {
                Windows.Show(new GameWindow(personal.Windows(i).Value, Catalogue, requests));
            }
        }

        private void Put(Wire.Item item)
        {
            switch (item.Shelf)
            {
                case Wire.Shelf.Self:
                    PutSelf(item);
                    break;
                case Wire.Shelf.Carried:
                case Wire.Shelf.Window:
                    privatePiles.Remove(item.Id);
                    Pack.Put(new Item(item, Catalogue));
                    break;
                case Wire.Shelf.PrivatePile:
                    Pack.Remove(item.Id);
                    privatePiles.Put(item, Catalogue);
                    break;
                case Wire.Shelf.World:
                    WorldEntity = new GameEntity(item, Catalogue);
                    break;
                case Wire.Shelf.Place:
                    PlaceEntity = new GameEntity(item, Catalogue);
                    break;
            }
        }

        private void PutSelf(Wire.Item item)
        {
            if (ownThing?.Id != item.Id) ownThing = new Thing(item.Id, clock);
            ownThing.Describe(Catalogue.ArchetypeAt(item.Archetype), item.Amount, Vectors.NoBytes);
            ownThing.AppearAt(new TilePoint(item.X, item.Y));
            ownDetails = new Details(Catalogue, item.GetDetailsBytes().OrEmpty());
            hasOwnChanged = true;
        }

        private void FindSelf()
        {
            if (ownThing == null) return;
            Thing former = Self;
            Self = publicThings.Find(ownThing.Id) ?? ownThing;
            Self.ShowToOwner(ownDetails);
            if (hasOwnChanged && Self == former) Scene.PostChanged(Self);
            hasOwnChanged = false;
            Route.Reach(Self.Tile);
        }

        private void TellLinesAndNotices(List<Wire.Personal> personals)
        {
            foreach (Wire.Personal personal in personals)
            {
                for (int i = 0; i < personal.LinesLength; i++) requests.Hear(personal.Lines(i).Value);
            }
            foreach (Wire.Personal personal in personals)
            {
                for (int i = 0; i < personal.NoticesLength; i++) TellNotice(personal.Notices(i).Value);
            }
        }

        private void TellNotice(Wire.Notice notice) =>
            events.Post(
                Catalogue.Events[notice.Kind], notice.GetValuesBytes().OrEmpty(),
                LastSeen(notice.Actor), LastSeen(notice.Target), notice.GetSentenceBytes().OrEmpty());

        private void TellEvent(ref ByteReader changes)
        {
            Layout layout = Catalogue.Events[changes.ReadInt()];
            ulong actor = changes.ReadVarint(), target = changes.ReadVarint();
            ArraySegment<byte> values = changes.ReadSized(), sentence = changes.ReadSized();

            // The actor and the target get lines of their own.
            if (actor != SelfId && target != SelfId) events.PostLine(sentence);
            events.Post(layout, values, LastSeen(actor), LastSeen(target), sentence);
        }

        private GameEntity LastSeen(ulong id) => Find(id) ?? publicThings.FindDeparted(id);
    }
}
