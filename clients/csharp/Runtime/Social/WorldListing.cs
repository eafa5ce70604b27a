namespace Tickwright
{
    /// <summary>One of a game's worlds.</summary>
    public sealed class WorldListing
    {
        internal WorldListing(Wire.WorldListing sent)
        {
            Name = sent.Name ?? "";
            Url = sent.Url ?? "";
            Players = (int)sent.Players;
        }

        /// <summary>The name for <see cref="GameClient.HopAsync"/>.</summary>
        public string Name { get; }

        /// <summary>Where it is served.</summary>
        public string Url { get; }

        /// <summary>How many are playing there.</summary>
        public int Players { get; }
    }
}
