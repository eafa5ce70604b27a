using System;
using System.Collections.Generic;
using System.Linq;

namespace Tickwright
{
    /// <summary>What the player carries.</summary>
    public sealed class Pack
    {
        private readonly EventQueue queue;

        // It also has the contents of the open container, since an item moves between the two under one id.
        private readonly Dictionary<ulong, Item> byId = new Dictionary<ulong, Item>();
        private ILookup<ulong, Item> byParent = Item.Nest(Array.Empty<Item>());
        private bool hasChanged;

        internal Pack(EventQueue queue) => this.queue = queue;

        /// <summary>An item came, went or changed, in the pack or in the open container.</summary>
        public event Action Changed;

        /// <summary>The items in order. Those in bags are in the bags' <see cref="Item.Contents"/>.</summary>
        public IReadOnlyList<Item> Items { get; private set; } = Array.Empty<Item>();

        internal Item Find(ulong id) => byId.TryGetValue(id, out Item item) ? item : null;

        internal IEnumerable<Item> ContentsOf(ulong id) => byParent[id];

        internal void Put(Item item)
        {
            byId[item.Id] = item;
            hasChanged = true;
        }

        internal void Remove(ulong id) => hasChanged |= byId.Remove(id);

        internal void Clear()
        {
            byId.Clear();
            hasChanged = true;
        }

        /// <summary>Returns whether anything changed in this tick.</summary>
        internal bool EndTick(ulong playerId)
        {
            if (!hasChanged) return false;
            hasChanged = false;
            byParent = Item.Nest(byId.Values);
            Items = byParent[playerId].Where(item => item.Shelf == Wire.Shelf.Carried).ToList();
            queue.Post(Changed);
            return true;
        }
    }
}
