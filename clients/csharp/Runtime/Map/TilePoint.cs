using System;

namespace Tickwright
{
    /// <summary>A tile, counted from the top left: x runs east, and y south.</summary>
    public readonly struct TilePoint : IEquatable<TilePoint>
    {
        private static readonly int[] StepX = { 0, 1, 1, 1, 0, -1, -1, -1 };
        private static readonly int[] StepY = { -1, -1, 0, 1, 1, 1, 0, -1 };

        /// <summary>Names a tile.</summary>
        public TilePoint(int x, int y)
        {
            X = x;
            Y = y;
        }

        /// <summary>Its column.</summary>
        public int X { get; }

        /// <summary>Its row.</summary>
        public int Y { get; }

        /// <summary>Whether they are the same tile.</summary>
        public static bool operator ==(TilePoint left, TilePoint right) => left.Equals(right);

        /// <summary>Whether they are different tiles.</summary>
        public static bool operator !=(TilePoint left, TilePoint right) => !left.Equals(right);

        /// <summary>The next tile in a direction.</summary>
        public TilePoint Step(Facing direction) => new TilePoint(X + StepX[(int)direction], Y + StepY[(int)direction]);

        /// <inheritdoc/>
        public bool Equals(TilePoint other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is TilePoint tile && Equals(tile);

        /// <inheritdoc/>
        public override int GetHashCode() => X ^ (Y << 16);

        /// <inheritdoc/>
        public override string ToString() => $"{X},{Y}";
    }
}
