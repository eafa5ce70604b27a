using System;

namespace Tickwright
{
    /// <summary>
    /// How a <see cref="GameClient"/> connects, and how patient it is. Each of its times may be infinite.
    /// </summary>
    public sealed class ClientOptions
    {
        /// <summary>
        /// How long the server may leave a new socket or a ping unanswered. It is 30 seconds by default.
        /// </summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(30);

        /// <summary>
        /// How often to ping, which finds a dead connection and sets the clock. It is 10 seconds by default.
        /// </summary>
        public TimeSpan PingInterval { get; set; } = TimeSpan.FromSeconds(10);

        /// <summary>
        /// How long to keep trying after a connection is lost. It is two minutes by default, and zero never tries.
        /// </summary>
        public TimeSpan ReconnectFor { get; set; } = TimeSpan.FromMinutes(2);

        /// <summary>
        /// Whether actions wait while the connection is down, as by default. If not, they are refused as
        /// <c>offline</c>.
        /// </summary>
        public bool QueueOffline { get; set; } = true;

        /// <summary>Starts to open a socket. WebGL needs one of its own.</summary>
        public Func<Uri, ISocket> OpenSocket { get; set; } = url => new SystemSocket(url);

        /// <summary>
        /// Reads a clock that never goes back, for tests that step time. By default it is a stopwatch.
        /// </summary>
        public Func<TimeSpan> ReadTime { get; set; }
    }
}
