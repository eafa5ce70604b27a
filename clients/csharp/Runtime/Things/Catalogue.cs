using System.Collections.Generic;
using System.Linq;

namespace Tickwright
{
    /// <summary>The game's layouts and archetypes. Each login, reload and hop brings a new catalogue.</summary>
    public sealed class Catalogue
    {
        private readonly Dictionary<uint, Archetype> archetypes = new Dictionary<uint, Archetype>();
        private readonly Dictionary<string, int[]> componentIndexes;
        private readonly Archetype unknown;

        internal Catalogue(Wire.Welcome welcome)
        {
            Components = Vectors.ToList(welcome.ComponentsLength, i => new Layout(welcome.Components(i).Value));
            Requests = Vectors.ToList(welcome.RequestsLength, i => new Layout(welcome.Requests(i).Value));
            Events = Vectors.ToList(welcome.EventsLength, i => new Layout(welcome.Events(i).Value));
            componentIndexes = Enumerable.Range(0, Components.Count)
                .Where(index => index != Details.EquipmentLayout)
                .GroupBy(index => Components[index].Name)
                .ToDictionary(group => group.Key, group => group.ToArray());
            unknown = new Archetype(this);
        }

        /// <summary>
        /// The components that players are shown. One with public and private fields has two layouts.
        /// </summary>
        public IReadOnlyList<Layout> Components { get; }

        /// <summary>The game's own requests, with what a form for each needs.</summary>
        public IReadOnlyList<Layout> Requests { get; }

        /// <summary>The events of the engine and the game.</summary>
        public IReadOnlyList<Layout> Events { get; }

        internal IEnumerable<string> ComponentNames => componentIndexes.Keys;

        /// <summary>Finds one of <see cref="Requests"/>, or returns null.</summary>
        public Layout FindRequest(string name) => Requests.FirstOrDefault(layout => layout.Name == name);

        internal bool TryGetLayouts(string component, out int[] indexes) =>
            componentIndexes.TryGetValue(component, out indexes);

        internal Archetype ArchetypeAt(uint index) => archetypes.TryGetValue(index, out Archetype found) ? found : unknown;

        internal void Add(Wire.Catalogue sent)
        {
            for (int i = 0; i < sent.ArchetypesLength; i++)
            {
                Wire.Archetype archetype = sent.Archetypes(i).Value;
                archetypes[archetype.Index] = new Archetype(this, archetype);
            }
        }
    }
}
