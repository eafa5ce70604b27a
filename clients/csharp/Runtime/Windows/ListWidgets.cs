using System.Collections.Generic;
using System.Linq;

namespace Tickwright
{
    /// <summary>Rows, each of which offers the same buttons.</summary>
    public abstract class ListWidget : Widget
    {
        internal ListWidget(Wire.Widget sent, Catalogue catalogue) : base(sent)
        {
            Rows = Vectors.ToList(sent.RowsLength, i => new WindowRow(sent.Rows(i).Value, catalogue));
            Buttons = ReadAll(sent.WidgetsLength, sent.Widgets, catalogue).OfType<ButtonWidget>().ToList();
        }

        /// <summary>The rows on show.</summary>
        public IReadOnlyList<WindowRow> Rows { get; internal set; }

        /// <summary>The buttons to offer on each row.</summary>
        public IReadOnlyList<ButtonWidget> Buttons { get; }

        internal override IEnumerable<Widget> Children => Buttons;
    }

    /// <summary>Where a list of items gets them.</summary>
    public enum ItemSource
    {
        /// <summary>The game listed them.</summary>
        Listed = Wire.WidgetType.Items,
        /// <summary>They are inside the thing that the window is about.</summary>
        Contents = Wire.WidgetType.Contents,
        /// <summary>The player carries them.</summary>
        Pack = Wire.WidgetType.Pack,
    }

    /// <summary>A list whose rows each have a <see cref="WindowRow.Item"/>.</summary>
    public sealed class ItemsWidget : ListWidget
    {
        internal ItemsWidget(Wire.Widget sent, Catalogue catalogue) : base(sent, catalogue)
        {
            Source = (ItemSource)sent.Type;
            LessKey = sent.Text.NullIfEmpty();
        }

        /// <summary>Where its items come from.</summary>
        public ItemSource Source { get; }

        /// <summary>For a pack: the key of the list whose amounts it leaves out, such as an offer.</summary>
        internal string LessKey { get; }
    }

    /// <summary>A table, of which one page is on show.</summary>
    public sealed class TableWidget : ListWidget
    {
        internal TableWidget(Wire.Widget sent, Catalogue catalogue) : base(sent, catalogue)
        {
            Columns = Vectors.ToList(sent.ColumnsLength, sent.Columns);
            Page = (int)sent.Value;
            PageCount = (int)sent.Max;
        }

        /// <summary>The headings.</summary>
        public IReadOnlyList<string> Columns { get; }

        /// <summary>The page on show, from 0.</summary>
        public int Page { get; }

        /// <summary>How many pages it has.</summary>
        public int PageCount { get; }
    }
}
