namespace Tickwright
{
    /// <summary>What the server said when it let the player in.</summary>
    public sealed class Session
    {
        internal Session(Wire.Welcome sent)
        {
            World = sent.World ?? "";
            Name = sent.Name ?? "";
            Token = sent.ResumeToken ?? "";
            AckBytes = sent.AckBytes;
            MessageBytes = (int)sent.MessageBytes;
            MessagesPerSecond = (int)sent.MessagesPerSecond;
            WaitingRequests = (int)sent.WaitingRequests;
        }

        /// <summary>The world's name.</summary>
        public string World { get; }

        /// <summary>The player's name, as the server spells it.</summary>
        public string Name { get; }

        /// <summary>The token for <see cref="Login.Resume"/>. Keep it as secret as a password.</summary>
        public string Token { get; }

        internal uint AckBytes { get; }

        internal int MessageBytes { get; }

        internal int MessagesPerSecond { get; }

        internal int WaitingRequests { get; }
    }
}
