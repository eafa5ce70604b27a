using System;

namespace Tickwright
{
    /// <summary>
    /// A creature, a pile or a fixture in view. It is one object, kept up to date, for as long as it stays in view.
    /// </summary>
    public sealed class Thing : GameEntity
    {
        private readonly GameClock clock;
        private Motion motion;

        internal Thing(ulong id, GameClock clock) : base(id) => this.clock = clock;

        /// <summary>The tile that the server has it on.</summary>
        public TilePoint Tile { get; private set; }

        /// <summary>The tile that it last stepped or jumped from.</summary>
        public TilePoint PreviousTile { get; private set; }

        /// <summary>
        /// Where to draw it in this frame. It glides to <see cref="Tile"/> over one tick, through a run's middle tile.
        /// </summary>
        public MapPoint Position => motion.PositionAt(clock.Now, Tile);

        /// <summary>Whether <see cref="Position"/> is still on its way, so that a walk should be animated.</summary>
        public bool IsMoving => !motion.IsOver(clock.Now);

        /// <summary>The way that it faces.</summary>
        public Facing Facing { get; internal set; }

        /// <summary>Whether it is a pile that only this player is shown.</summary>
        public bool IsPrivate { get; internal set; }

        /// <summary>Free for the game's own use, such as the sprite that draws it.</summary>
        public object Tag { get; set; }

        internal uint IdentityHash { get; set; }

        /// <summary>Its place in the scene's list.</summary>
        internal int Index { get; set; }

        internal bool TakesSteps { get; set; }

        /// <summary>Whether it keeps others off a tile, as a table or a shut gate does.</summary>
        public bool Fills(TilePoint tile)
        {
            Values collider = this["Collider"], footprint = this["Footprint"];
            bool isSolid = collider.Exists
                ? collider["fills"].AsBool() && !collider["open"].AsBool()
                : footprint["solid"].AsBool() && !Is(Traits.Creature);
            if (!isSolid) return false;

            string turn = footprint["turn"].AsText();
            bool isTurned = turn == "east" || turn == "west";
            int across = footprint[isTurned ? "height" : "width"].AsInt(1);
            int down = footprint[isTurned ? "width" : "height"].AsInt(1);
            return tile.X >= Tile.X && tile.X < Tile.X + across && tile.Y >= Tile.Y && tile.Y < Tile.Y + down;
        }

        internal void AppearAt(TilePoint tile) => Tile = PreviousTile = tile;

        internal void JumpTo(TilePoint tile)
        {
            PreviousTile = Tile;
            Tile = tile;
            motion = default(Motion);
        }

        internal void WalkTo(TilePoint tile, TilePoint? via)
        {
            // Going on from where it is drawn hides a tick that came early. After a stall, that would cut through walls.
            MapPoint drawn = Position;
            bool isNear = Math.Abs(drawn.X - Tile.X) <= 1 && Math.Abs(drawn.Y - Tile.Y) <= 1;
            motion = new Motion(isNear ? drawn : Tile, via, clock.Now, clock.TickLength);
            PreviousTile = Tile;
            Tile = tile;
        }
    }
}
