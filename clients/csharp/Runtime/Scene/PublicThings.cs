using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>
    /// The part of the scene that every viewer is shown, which a tick's steps, removes and adds keep up to date.
    /// </summary>
    internal sealed class PublicThings
    {
        private const int FacingBits = 7;
        private const int IsCreature = 8;
        private const int HasAmount = 16;
        private const int HasDetails = 32;

        private readonly GameScene scene;
        private readonly GameClock clock;
        private readonly Creatures creatures;
        private readonly Dictionary<ulong, Thing> byId = new Dictionary<ulong, Thing>();

        // Removed in this tick, whose events may still name them.
        private readonly Dictionary<ulong, Thing> departed = new Dictionary<ulong, Thing>();
        private TilePoint topLeft;
        private TilePoint bottomRight;

        public PublicThings(GameScene scene, GameClock clock)
        {
            this.scene = scene;
            this.clock = clock;
            creatures = new Creatures(scene);
        }

        public uint Sum { get; private set; }

        public Thing Find(ulong id) => byId.TryGetValue(id, out Thing thing) ? thing : null;

        public Thing FindDeparted(ulong id) => departed.TryGetValue(id, out Thing thing) ? thing : null;

        /// <summary>
        /// Leaves the reader at the tick's events. <paramref name="first"/> is the tick's first scene.
        /// </summary>
        public void Apply(Wire.Scene first, ref ByteReader changes, Catalogue catalogue)
        {
            if (first.Reset) RemoveAll();
            if (first.View.HasValue)
            {
                Wire.Bounds view = first.View.Value;
                topLeft = new TilePoint(view.Left, view.Top);
                bottomRight = new TilePoint(view.Right, view.Bottom);
            }

            creatures.Move(changes.ReadSized());
            for (int count = changes.ReadInt(); count > 0; count--) Remove(changes.ReadVarint());
            for (int count = changes.ReadInt(); count > 0; count--) ReadAdd(ref changes, catalogue);
            CropAndSum();
        }

        public void EndTick() => departed.Clear();

        private void ReadAdd(ref ByteReader changes, Catalogue catalogue)
        {
            var tile = new TilePoint(topLeft.X + changes.ReadInt(), topLeft.Y + changes.ReadInt());
            int flags = changes.ReadInt();
            ulong id = changes.ReadVarint();
            uint archetype = (uint)changes.ReadVarint();
            uint amount = (flags & HasAmount) != 0 ? (uint)changes.ReadVarint() : 1;
            ArraySegment<byte> details = (flags & HasDetails) != 0 ? changes.ReadSized() : Vectors.NoBytes;

            var facing = (Facing)(flags & FacingBits);
            uint identity = Checksum.OfIdentity(id, archetype, amount, details);
            Thing thing = Find(id);
            if (thing == null)
            {
                byId[id] = thing = new Thing(id, clock);
                thing.AppearAt(tile);
                scene.Add(thing);
            }
            else
            {
                // A creature that steps into a cell just as the view gains it is both moved and added, and has not changed.
                scene.Update(thing, tile, identity != thing.IdentityHash || facing != thing.Facing);
            }
            thing.Describe(catalogue.ArchetypeAt(archetype), amount, details);
            thing.Facing = facing;
            thing.IdentityHash = identity;
            creatures.SetListed(thing, (flags & IsCreature) != 0);
        }

        private void Remove(ulong id)
        {
            Thing thing = Find(id);
            if (thing == null) return;
            byId.Remove(id);
            departed[id] = thing;
            creatures.SetListed(thing, false);
            scene.Remove(thing);
        }

        private void RemoveAll()
        {
            for (int i = scene.Count - 1; i >= 0; i--)
            {
                if (!scene[i].IsPrivate) Remove(scene[i].Id);
            }
        }

        /// <summary>The server sends no remove for what is left outside the view.</summary>
        private void CropAndSum()
        {
            Sum = 0;
            for (int i = scene.Count - 1; i >= 0; i--)
            {
                Thing thing = scene[i];
                if (thing.IsPrivate) continue;
                if (IsInView(thing.Tile)) Sum = unchecked(Sum + Checksum.OfThing(thing));
                else Remove(thing.Id);
            }
        }

        private bool IsInView(TilePoint tile) =>
            tile.X >= topLeft.X && tile.X <= bottomRight.X && tile.Y >= topLeft.Y && tile.Y <= bottomRight.Y;
    }
}
