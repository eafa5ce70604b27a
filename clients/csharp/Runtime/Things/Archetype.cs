using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>What all things that are made from one zone record share.</summary>
    public sealed class Archetype
    {
        /// <summary>Stands for a record that the catalogue lacks, such as a place's.</summary>
        internal Archetype(Catalogue catalogue) => Catalogue = catalogue;

        internal Archetype(Catalogue catalogue, Wire.Archetype sent) : this(catalogue)
        {
            Key = sent.Key ?? "";
            Name = sent.Name ?? "";
            Looks = sent.Looks ?? "";
            Traits = (Traits)sent.Traits;
            Verbs = Vectors.ToList(sent.VerbsLength, sent.Verbs);
            Details = new Details(catalogue, sent.GetDetailsBytes().OrEmpty());
        }

        /// <summary>The record's <c>ZONE:REF</c>.</summary>
        public string Key { get; } = "";

        /// <summary>The name of its things, unless one has its own.</summary>
        public string Name { get; } = "something";

        /// <summary>What to draw, in the game's own terms.</summary>
        public string Looks { get; } = "";

        /// <summary>What kind of thing it is.</summary>
        public Traits Traits { get; }

        /// <summary>Its menu, the likeliest first. <see cref="GameClient.PerformAsync"/> takes any of them.</summary>
        public IReadOnlyList<string> Verbs { get; } = Array.Empty<string>();

        internal Catalogue Catalogue { get; }

        internal Details Details { get; }
    }
}
