namespace Tickwright
{
    /// <summary>A friend, or a member of a channel.</summary>
    public sealed class Contact
    {
        internal Contact(Wire.Contact sent, Rank? formerRank = null)
        {
            Name = sent.Name ?? "";
            World = sent.World.NullIfEmpty();
            Rank = Words.Parse<Rank>(sent.Rank) ?? formerRank;
        }

        /// <summary>The player's name.</summary>
        public string Name { get; }

        /// <summary>The world that they are in. It is null while they are offline or hidden.</summary>
        public string World { get; }

        /// <summary>Their rank in the channel. For a friend, that is the player's own channel.</summary>
        public Rank? Rank { get; }
    }
}
