namespace Tickwright
{
    /// <summary>How far a <see cref="GameClient"/> has come.</summary>
    public enum ClientStatus
    {
        /// <summary>The first scene is not in yet. This comes again during a reconnection, a reload or a hop.</summary>
        Connecting,
        /// <summary>The client has the world as it stands.</summary>
        Playing,
        /// <summary>The client has ended for good.</summary>
        Closed,
    }
}
