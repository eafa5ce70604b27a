using System;

namespace Tickwright
{
    /// <summary>The time from losing a connection until the player is back, and the waits between tries.</summary>
    internal sealed class Outage
    {
        private const double FirstWaitMs = 100;
        private const double LongestWaitMs = 5000;

        private readonly Random random = new Random(Guid.NewGuid().GetHashCode());
        private double waitMs = FirstWaitMs;

        public Outage(TimeSpan since) => Since = since;

        public TimeSpan Since { get; }

        /// <summary>It is random, so that a restarted server's players do not all return in one instant.</summary>
        public TimeSpan NextWait()
        {
            TimeSpan wait = TimeSpan.FromMilliseconds(waitMs * (1 + random.NextDouble()) / 2);
            waitMs = Math.Min(LongestWaitMs, 2 * waitMs);
            return wait;
        }
    }
}
