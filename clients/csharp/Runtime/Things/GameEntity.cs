using System;
using System.Collections.Generic;
using System.Linq;

namespace Tickwright
{
    /// <summary>
    /// Anything that has components: a <see cref="Thing"/> in view, an <see cref="Item"/>, a place or the world.
    /// </summary>
    public class GameEntity
    {
        private Details details;
        private Details ownerDetails;
        private string name;
        private IReadOnlyList<Equipment> equipment;

        internal GameEntity(ulong id) => Id = id;

        internal GameEntity(Wire.Item sent, Catalogue catalogue) : this(sent.Id) =>
            Describe(catalogue.ArchetypeAt(sent.Archetype), sent.Amount, sent.GetDetailsBytes().OrEmpty());

        /// <summary>Its id, which its world never gives to another.</summary>
        public ulong Id { get; }

        /// <summary>What it shares with others of its kind.</summary>
        public Archetype Archetype { get; private set; }

        /// <summary>How many units are in the pile.</summary>
        public long Amount { get; internal set; }

        /// <summary>
        /// Its own name, or else its archetype's. It may be a player's text, so never show it as markup.
        /// </summary>
        public string Name => name ?? (name = this["Named"]["name"].AsText().NullIfEmpty() ?? Archetype.Name);

        /// <summary>What a creature holds, wears and wields.</summary>
        public IReadOnlyList<Equipment> Equipment =>
            equipment ?? (equipment = details.ReadEquipment() ?? Array.Empty<Equipment>());

        /// <summary>The names of those of its components that the player is shown.</summary>
        public IEnumerable<string> ComponentNames => Archetype.Catalogue.ComponentNames.Where(each => this[each].Exists);

        /// <summary>A component by the name in its schema, for code that has no generated types.</summary>
        public Values this[string component]
        {
            get
            {
                if (!Archetype.Catalogue.TryGetLayouts(component, out int[] layouts)) return default(Values);
                return new Values(Record(layouts[0]), layouts.Length > 1 ? Record(layouts[1]) : default(Value));
            }
        }

        /// <summary>Whether it has all of these traits.</summary>
        public bool Is(Traits traits) => (Archetype.Traits & traits) == traits;

        /// <summary>Reads a component as a generated type. Only its texts and lists allocate.</summary>
        public bool TryGet<T>(out T component) where T : struct, IComponent
        {
            component = default(T);
            Values values = this[component.SchemaName];
            if (values.Exists) component.Read(values);
            return values.Exists;
        }

        /// <summary>Reads a component as a generated type, or returns null if there is none.</summary>
        public T? Get<T>() where T : struct, IComponent => TryGet(out T component) ? component : (T?)null;

        /// <inheritdoc/>
        public override string ToString() => Name;

        internal void Describe(Archetype archetype, long amount, ArraySegment<byte> sent)
        {
            Amount = amount;
            if (archetype == Archetype && details.Matches(archetype.Catalogue, sent)) return;
            Archetype = archetype;
            details = new Details(archetype.Catalogue, sent);
            name = null;
            equipment = null;
        }

        internal void ShowToOwner(Details sent) => ownerDetails = sent;

        private Value Record(int layout) =>
            details.Overlay(layout, ownerDetails.Overlay(layout, Archetype.Details.Overlay(layout, default(Value))));
    }
}
