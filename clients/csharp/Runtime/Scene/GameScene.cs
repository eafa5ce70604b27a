using System;
using System.Collections;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>
    /// Everything in view, in no order: the player, scenery and private piles too. A foreach allocates nothing.
    /// </summary>
    public sealed class GameScene : IReadOnlyList<Thing>
    {
        private readonly EventQueue queue;
        private readonly List<Thing> things = new List<Thing>();

        internal GameScene(EventQueue queue) => this.queue = queue;

        /// <summary>
        /// A thing came into view. When everything is sent afresh, each thing is removed and a new one added.
        /// </summary>
        public event Action<Thing> ThingAdded;

        /// <summary>A thing left the view, perhaps just after a step.</summary>
        public event Action<Thing> ThingRemoved;

        /// <summary>A creature walked or ran.</summary>
        public event Action<Thing> ThingStepped;

        /// <summary>A thing was put on another tile, without walking there.</summary>
        public event Action<Thing> ThingJumped;

        /// <summary>A thing's archetype, amount, facing, equipment or components changed.</summary>
        public event Action<Thing> ThingChanged;

        /// <summary>How many things are in view.</summary>
        public int Count => things.Count;

        /// <summary>One of the things. Its index may change with each tick.</summary>
        public Thing this[int index] => things[index];

        /// <summary>Finds a thing that <see cref="Thing.Fills"/> a tile, or returns null.</summary>
        public Thing ObstacleAt(TilePoint tile)
        {
            foreach (Thing thing in things)
            {
                if (thing.Fills(tile)) return thing;
            }
            return null;
        }

        /// <summary>Goes through the things.</summary>
        public List<Thing>.Enumerator GetEnumerator() => things.GetEnumerator();

        IEnumerator<Thing> IEnumerable<Thing>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal void Add(Thing thing)
        {
            thing.Index = things.Count;
            things.Add(thing);
            queue.Post(ThingAdded, thing);
        }

        /// <summary>The last thing takes its index.</summary>
        internal void Remove(Thing thing)
        {
            Thing last = things[things.Count - 1];
            things[thing.Index] = last;
            last.Index = thing.Index;
            things.RemoveAt(things.Count - 1);
            queue.Post(ThingRemoved, thing);
        }

        internal void PostStepped(Thing thing) => queue.Post(ThingStepped, thing);

        internal void PostChanged(Thing thing) => queue.Post(ThingChanged, thing);

        /// <summary>For a thing in view that was sent again.</summary>
        internal void Update(Thing thing, TilePoint tile, bool hasChanged)
        {
            if (tile != thing.Tile)
            {
                thing.JumpTo(tile);
                queue.Post(ThingJumped, thing);
            }
            if (hasChanged) PostChanged(thing);
        }
    }
}
