using System;
using System.Collections.Generic;
using System.Linq;

namespace Tickwright
{
    /// <summary>Something that is carried, or shown in a window. When it changes, a new item has its id.</summary>
    public sealed class Item : GameEntity
    {
        internal Item(Wire.Item sent, Catalogue catalogue) : base(sent, catalogue)
        {
            Use = (ItemUse)sent.Use;
            ParentId = sent.Parent;
            Shelf = sent.Shelf;
            Order = sent.Order;
        }

        /// <summary>Whether it is held, worn or wielded.</summary>
        public ItemUse Use { get; }

        /// <summary>What is inside it, in order.</summary>
        public IReadOnlyList<Item> Contents { get; private set; } = Array.Empty<Item>();

        internal ulong ParentId { get; }

        internal Wire.Shelf Shelf { get; }

        internal double Order { get; }

        /// <summary>Fills in each item's contents, and returns the items by the id of their parent.</summary>
        internal static ILookup<ulong, Item> Nest(ICollection<Item> items)
        {
            ILookup<ulong, Item> byParent = items.OrderBy(item => item.Order).ToLookup(item => item.ParentId);
            foreach (Item item in items)
            {
                // A carried bank's window shows the vault, which is not in the pack.
                item.Contents = byParent[item.Id].Where(inner => inner != item && inner.Shelf == item.Shelf).ToList();
            }
            return byParent;
        }

        internal Item WithAmount(long amount)
        {
            var copy = (Item)MemberwiseClone();
            copy.Amount = amount;
            return copy;
        }
    }
}
