namespace Tickwright
{
    /// <summary>A private message, or one in a channel.</summary>
    public sealed class ChatMessage
    {
        internal ChatMessage(Wire.Chat sent)
        {
            From = sent.From ?? "";
            Text = sent.Text ?? "";
            Channel = sent.Channel.NullIfEmpty();
        }

        /// <summary>The player who sent it.</summary>
        public string From { get; }

        /// <summary>What they wrote. Never show it as markup.</summary>
        public string Text { get; }

        /// <summary>The channel's title, or null for a private message.</summary>
        public string Channel { get; }
    }
}
