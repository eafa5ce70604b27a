namespace Tickwright
{
    /// <summary>Why a connection ended.</summary>
    public sealed class Farewell
    {
        internal const string ConnectionLost = "connection-lost";

        internal Farewell(string reason, string text)
        {
            Reason = reason;
            Text = text;
        }

        /// <summary>A code for the program, such as <c>bad-login</c>.</summary>
        public string Reason { get; }

        /// <summary>A sentence for the player.</summary>
        public string Text { get; }

        /// <inheritdoc/>
        public override string ToString() => $"{Reason}: {Text}";
    }
}
