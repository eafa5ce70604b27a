using System;
using System.Collections.Generic;
using ChunkTable = System.Collections.Generic.Dictionary<Tickwright.TilePoint, Tickwright.MapChunk>;

namespace Tickwright
{
    /// <summary>Where the player is, and as much of its map as has arrived.</summary>
    public sealed class GameMap
    {
        private readonly EventQueue queue;

        // By place, since a chunk may come before the place that it belongs to.
        private readonly Dictionary<string, ChunkTable> maps = new Dictionary<string, ChunkTable>();
        private ChunkTable chunks = new ChunkTable();

        internal GameMap(EventQueue queue) => this.queue = queue;

        /// <summary>
        /// The player arrived somewhere, or everything was sent afresh. Clear the tiles that are drawn.
        /// </summary>
        public event Action<Place> PlaceEntered;

        /// <summary>
        /// A piece of this place is ready to draw. It always follows <see cref="PlaceEntered"/>, and may repeat.
        /// </summary>
        public event Action<MapChunk> ChunkLoaded;

        /// <summary>The player's place, or null before the first scene.</summary>
        public Place Place { get; private set; }

        /// <summary>The pieces of this place that have arrived.</summary>
        public IReadOnlyCollection<MapChunk> Chunks => chunks.Values;

        /// <summary>
        /// Whether the map itself blocks a tile, leaving things aside. It is null until that tile has arrived.
        /// </summary>
        public bool? IsBlocked(TilePoint tile)
        {
            if (Place == null) return null;
            if (!Contains(tile)) return true;
            return Place.IsRoom ? false : ChunkAt(tile)?.IsBlocked(tile);
        }

        /// <summary>
        /// An index into <see cref="Tickwright.Place.Terrains"/>, or a Tiled global id. It is null off the known map.
        /// </summary>
        public uint? ValueAt(TilePoint tile, int layer = 0) => Contains(tile) ? ChunkAt(tile)?.ValueAt(tile, layer) : null;

        internal void Enter(Wire.Place sent)
        {
            Place = new Place(sent);
            chunks = MapOf(Place.Key);
            maps.Clear();
            maps[Place.Key] = chunks;
            queue.Post(PlaceEntered, Place);
            foreach (MapChunk chunk in chunks.Values) queue.Post(ChunkLoaded, chunk);
        }

        internal void Add(Wire.Chunk part)
        {
            ChunkTable map = MapOf(part.Place ?? "");
            var origin = new TilePoint(part.X, part.Y);
            if (!map.TryGetValue(origin, out MapChunk chunk)) map[origin] = chunk = new MapChunk(origin);
            chunk.Add(part);
            if (map == chunks) queue.Post(ChunkLoaded, chunk);
        }

        /// <summary>The tiles on show stay readable until the next place is entered.</summary>
        internal void Forget() => maps.Clear();

        private ChunkTable MapOf(string place)
        {
            if (!maps.TryGetValue(place, out ChunkTable map)) maps[place] = map = new ChunkTable();
            return map;
        }

        private bool Contains(TilePoint tile) =>
            Place != null && tile.X >= 0 && tile.Y >= 0 && tile.X < Place.Width && tile.Y < Place.Height;

        private MapChunk ChunkAt(TilePoint tile)
        {
            var origin = new TilePoint(tile.X - tile.X % MapChunk.Side, tile.Y - tile.Y % MapChunk.Side);
            return chunks.TryGetValue(origin, out MapChunk chunk) ? chunk : null;
        }
    }
}
