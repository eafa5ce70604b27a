using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>How a text should look.</summary>
    public enum Tone
    {
        /// <summary>Ordinary text.</summary>
        Plain = Wire.Tone.Plain,
        /// <summary>A heading.</summary>
        Heading = Wire.Tone.Heading,
        /// <summary>A side note.</summary>
        Quiet = Wire.Tone.Quiet,
        /// <summary>Good news.</summary>
        Good = Wire.Tone.Good,
        /// <summary>A warning.</summary>
        Bad = Wire.Tone.Bad,
        /// <summary>What someone says.</summary>
        Speech = Wire.Tone.Speech,
    }

    /// <summary>A paragraph.</summary>
    public sealed class TextWidget : Widget
    {
        internal TextWidget(Wire.Widget sent) : base(sent)
        {
            Text = sent.Text ?? "";
            Tone = (Tone)sent.Tone;
        }

        /// <summary>What it says.</summary>
        public string Text { get; }

        /// <summary>How it should look.</summary>
        public Tone Tone { get; }
    }

    /// <summary>A progress bar.</summary>
    public sealed class BarWidget : Widget
    {
        internal BarWidget(Wire.Widget sent) : base(sent)
        {
            Value = sent.Value;
            Max = sent.Max;
            Text = sent.Text ?? "";
        }

        /// <summary>How full it is.</summary>
        public double Value { get; }

        /// <summary>The value that fills it.</summary>
        public double Max { get; }

        /// <summary>What to show in place of the numbers, unless it is empty.</summary>
        public string Text { get; }
    }

    /// <summary>A row or a column of other widgets.</summary>
    public sealed class GroupWidget : Widget
    {
        internal GroupWidget(Wire.Widget sent, Catalogue catalogue) : base(sent)
        {
            IsRow = sent.Type == Wire.WidgetType.Row;
            Widgets = ReadAll(sent.WidgetsLength, sent.Widgets, catalogue);
        }

        /// <summary>Whether its widgets stand side by side.</summary>
        public bool IsRow { get; }

        /// <summary>What it holds, in reading order.</summary>
        public IReadOnlyList<Widget> Widgets { get; }

        internal override IEnumerable<Widget> Children => Widgets;
    }
}
