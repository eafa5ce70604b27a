using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>A button, for <see cref="GameWindow.PressAsync"/>.</summary>
    public sealed class ButtonWidget : Widget
    {
        internal ButtonWidget(Wire.Widget sent) : base(sent)
        {
            IsPrimary = (sent.Flags & Wire.WidgetFlags.Primary) != 0;
            IsDisabled = (sent.Flags & Wire.WidgetFlags.Disabled) != 0;
            ClearsInputs = (sent.Flags & Wire.WidgetFlags.Clears) != 0;
            Command = sent.Text ?? "";
        }

        /// <summary>Whether it is the likeliest answer, which Enter in an input should give.</summary>
        public bool IsPrimary { get; }

        /// <summary>Whether it cannot be pressed now.</summary>
        public bool IsDisabled { get; }

        /// <summary>Whether the inputs should go back to their values once it has succeeded.</summary>
        public bool ClearsInputs { get; }

        /// <summary>The verb that a text player types instead, or empty.</summary>
        public string Command { get; }
    }

    /// <summary>A box to type in.</summary>
    public sealed class TextInputWidget : Widget
    {
        internal TextInputWidget(Wire.Widget sent) : base(sent)
        {
            Value = sent.Text ?? "";
            MaxLength = (int)sent.Max;
        }

        /// <summary>The text that it starts with.</summary>
        public string Value { get; }

        /// <summary>The most characters that it takes.</summary>
        public int MaxLength { get; }
    }

    /// <summary>A box for a number.</summary>
    public sealed class NumberInputWidget : Widget
    {
        internal NumberInputWidget(Wire.Widget sent) : base(sent)
        {
            Value = sent.Value;
            Min = sent.Min;
            Max = sent.Max;
        }

        /// <summary>The number that it starts with.</summary>
        public double Value { get; }

        /// <summary>The least that it takes.</summary>
        public double Min { get; }

        /// <summary>The most that it takes.</summary>
        public double Max { get; }
    }

    /// <summary>A choice of one option among several.</summary>
    public sealed class ChoiceWidget : Widget
    {
        internal ChoiceWidget(Wire.Widget sent) : base(sent)
        {
            Value = sent.Text ?? "";
            Options = Vectors.ToList(sent.RowsLength, i => new WindowRow(sent.Rows(i).Value));
        }

        /// <summary>The key of the option that it starts with.</summary>
        public string Value { get; }

        /// <summary>The options, each with its label as <see cref="WindowRow.Text"/>.</summary>
        public IReadOnlyList<WindowRow> Options { get; }
    }
}
