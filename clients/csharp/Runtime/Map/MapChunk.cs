using System;
using System.Collections.Generic;
using System.IO;

namespace Tickwright
{
    /// <summary>A square piece of a map.</summary>
    public sealed class MapChunk
    {
        /// <summary>Its width and height in tiles.</summary>
        public const int Side = 32;

        // A layer that is all zeros is not sent, and is null here.
        private readonly List<uint[]> layers = new List<uint[]>();
        private byte[] blocked;

        internal MapChunk(TilePoint origin) => Origin = origin;

        /// <summary>Its top left tile.</summary>
        public TilePoint Origin { get; }

        /// <summary>How many layers to draw. Any above them are all zeros.</summary>
        public int LayerCount => Math.Max(1, layers.Count);

        internal bool IsBlocked(TilePoint tile)
        {
            int index = IndexOf(tile);
            return blocked.Length > 0 && (blocked[index >> 3] & (1 << (index & 7))) != 0;
        }

        internal uint ValueAt(TilePoint tile, int layer) => layer < layers.Count ? layers[layer]?[IndexOf(tile)] ?? 0 : 0;

        internal void Add(Wire.Chunk part)
        {
            blocked = part.GetBlockedBytes().OrEmpty().Copy();
            var reader = new ByteReader(part.GetTilesBytes().OrEmpty());
            for (int layer = part.FirstLayer; !reader.IsAtEnd; layer++)
            {
                while (layers.Count <= layer) layers.Add(null);
                layers[layer] = ReadLayer(ref reader);
            }
        }

        private int IndexOf(TilePoint tile) => (tile.Y - Origin.Y) * Side + (tile.X - Origin.X);

        private static uint[] ReadLayer(ref ByteReader reader)
        {
            var tiles = new uint[Side * Side];
            for (int filled = 0; filled < tiles.Length;)
            {
                ulong word = reader.ReadVarint();
                int count = (word & 1) != 0 ? reader.ReadInt() : 1;
                if (count > tiles.Length - filled) throw new InvalidDataException("A run of tiles passes its layer's end.");
                while (count-- > 0) tiles[filled++] = (uint)(word >> 1);
            }
            return tiles;
        }
    }
}
