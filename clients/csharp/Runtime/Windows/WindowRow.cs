using System;
using System.Collections.Generic;
using System.Globalization;

namespace Tickwright
{
    /// <summary>A row of a table, an option of a choice, or an item in a list.</summary>
    public sealed class WindowRow
    {
        internal WindowRow(Wire.Row sent)
        {
            Key = sent.Key ?? "";
            Cells = Vectors.ToList(sent.CellsLength, sent.Cells);
            IsDisabled = sent.Disabled;
        }

        internal WindowRow(Wire.Row sent, Catalogue catalogue) : this(sent)
        {
            // The first is the listed item, and the rest are inside it.
            List<Item> items = Vectors.ToList(sent.ItemsLength, i => new Item(sent.Items(i).Value, catalogue));
            if (items.Count > 1) Item.Nest(items);
            if (items.Count > 0) Item = items[0];
        }

        internal WindowRow(Item item)
        {
            Key = item.Id.ToString(CultureInfo.InvariantCulture);
            Cells = Array.Empty<string>();
            Item = item;
        }

        /// <summary>What tells it from the other rows.</summary>
        public string Key { get; }

        /// <summary>A table's cells, one for each column.</summary>
        public IReadOnlyList<string> Cells { get; }

        /// <summary>An option's label, or an item's note. It may be empty.</summary>
        public string Text => Cells.Count > 0 ? Cells[0] : "";

        /// <summary>
        /// The item, in a list of them. Its id is 0 if it stands for an archetype and not for a thing.
        /// </summary>
        public Item Item { get; }

        /// <summary>Whether its buttons cannot be pressed.</summary>
        public bool IsDisabled { get; }
    }
}
