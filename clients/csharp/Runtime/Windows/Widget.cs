using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>A part of a window. Show all of its text as plain text.</summary>
    public abstract class Widget
    {
        internal Widget(Wire.Widget sent)
        {
            Key = sent.Key ?? "";
            Label = sent.Label ?? "";
        }

        /// <summary>It stays the same when the window is sent again, so keep focus and typed text by it.</summary>
        public string Key { get; }

        /// <summary>Its caption, which may be empty.</summary>
        public string Label { get; }

        internal virtual IEnumerable<Widget> Children => Array.Empty<Widget>();

        /// <summary>Leaves out any widget whose type comes from a later server.</summary>
        internal static List<Widget> ReadAll(int count, Func<int, Wire.Widget?> sentAt, Catalogue catalogue) =>
            Vectors.ToList(count, i => Read(sentAt(i).Value, catalogue)).FindAll(widget => widget != null);

        private static Widget Read(Wire.Widget sent, Catalogue catalogue)
        {
            switch (sent.Type)
            {
                case Wire.WidgetType.Text: return new TextWidget(sent);
                case Wire.WidgetType.Bar: return new BarWidget(sent);
                case Wire.WidgetType.Button: return new ButtonWidget(sent);
                case Wire.WidgetType.TextInput: return new TextInputWidget(sent);
                case Wire.WidgetType.NumberInput: return new NumberInputWidget(sent);
                case Wire.WidgetType.Choice: return new ChoiceWidget(sent);
                case Wire.WidgetType.Items:
                case Wire.WidgetType.Contents:
                case Wire.WidgetType.Pack: return new ItemsWidget(sent, catalogue);
                case Wire.WidgetType.Table: return new TableWidget(sent, catalogue);
                case Wire.WidgetType.Row:
                case Wire.WidgetType.Column: return new GroupWidget(sent, catalogue);
                default: return null;
            }
        }
    }
}
