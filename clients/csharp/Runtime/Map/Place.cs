using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>A room or a map.</summary>
    public sealed class Place
    {
        internal Place(Wire.Place sent)
        {
            Key = sent.Key ?? "";
            Name = sent.Name ?? "";
            Description = sent.Description ?? "";
            Width = sent.Width;
            Height = sent.Height;
            Exits = Vectors.ToList(sent.ExitsLength, i => new Exit(sent.Exits(i).Value));
            Terrains = Vectors.ToList(sent.TerrainsLength, sent.Terrains);
            Tilesets = Vectors.ToList(sent.TilesetsLength, i => new TileAtlas(sent.Tilesets(i).Value));
        }

        /// <summary>What tells it from every other place.</summary>
        public string Key { get; }

        /// <summary>Its title.</summary>
        public string Name { get; }

        /// <summary>What a player who looks around is told.</summary>
        public string Description { get; }

        /// <summary>Its tiles from west to east.</summary>
        public int Width { get; }

        /// <summary>Its tiles from north to south.</summary>
        public int Height { get; }

        /// <summary>Whether it is one tile, with no map.</summary>
        public bool IsRoom => Width == 1 && Height == 1;

        /// <summary>The ways out.</summary>
        public IReadOnlyList<Exit> Exits { get; }

        /// <summary>On a text map, the name that each tile value stands for.</summary>
        public IReadOnlyList<string> Terrains { get; }

        /// <summary>On a Tiled map, the images that its tile values are cut from.</summary>
        public IReadOnlyList<TileAtlas> Tilesets { get; }
    }
}
