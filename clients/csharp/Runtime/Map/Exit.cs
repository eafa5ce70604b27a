namespace Tickwright
{
    /// <summary>A way out of a place.</summary>
    public sealed class Exit
    {
        internal Exit(Wire.Exit sent)
        {
            Direction = sent.Direction ?? "";
            Name = sent.Name ?? "";
            if (sent.X >= 0) Tile = new TilePoint(sent.X, sent.Y);
        }

        /// <summary>The word for <see cref="GameClient.GoAsync"/>.</summary>
        public string Direction { get; }

        /// <summary>The name of the place that it leads to.</summary>
        public string Name { get; }

        /// <summary>The tile that it is taken from, if it has one.</summary>
        public TilePoint? Tile { get; }
    }
}
