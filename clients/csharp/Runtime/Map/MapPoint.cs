namespace Tickwright
{
    /// <summary>A point that may lie between tiles. At whole numbers it is on the tile with those numbers.</summary>
    public readonly struct MapPoint
    {
        /// <summary>Names a point.</summary>
        public MapPoint(float x, float y)
        {
            X = x;
            Y = y;
        }

        /// <summary>Tiles to the east.</summary>
        public float X { get; }

        /// <summary>Tiles to the south.</summary>
        public float Y { get; }

        /// <summary>The point on a tile.</summary>
        public static implicit operator MapPoint(TilePoint tile) => new MapPoint(tile.X, tile.Y);

        /// <inheritdoc/>
        public override string ToString() => System.FormattableString.Invariant($"{X:0.##},{Y:0.##}");

        internal static MapPoint Lerp(MapPoint from, MapPoint to, float share) =>
            new MapPoint(from.X + (to.X - from.X) * share, from.Y + (to.Y - from.Y) * share);
    }
}
