namespace Tickwright
{
    /// <summary>A Tiled tileset: one image, cut into tiles. Its sizes are in pixels.</summary>
    public sealed class TileAtlas
    {
        internal TileAtlas(Wire.Tileset sent)
        {
            FirstId = sent.FirstId;
            Image = sent.Image.NullIfEmpty();
            TileWidth = sent.TileWidth;
            TileHeight = sent.TileHeight;
            Columns = sent.Columns;
            Margin = sent.Margin;
            Spacing = sent.Spacing;
        }

        /// <summary>The Tiled global id of its first tile.</summary>
        public uint FirstId { get; }

        /// <summary>The path to fetch over HTTP from the game's server, or null if the image is missing.</summary>
        public string Image { get; }

        /// <summary>The width of a tile.</summary>
        public int TileWidth { get; }

        /// <summary>The height of a tile.</summary>
        public int TileHeight { get; }

        /// <summary>How many tiles are in a row of the image.</summary>
        public int Columns { get; }

        /// <summary>The border around the image.</summary>
        public int Margin { get; }

        /// <summary>The gap between tiles.</summary>
        public int Spacing { get; }
    }
}
