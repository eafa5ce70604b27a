using System;
using System.Diagnostics;

namespace Tickwright
{
    /// <summary>The server's ticks, as the client last heard of them.</summary>
    public sealed class GameClock
    {
        private readonly Func<TimeSpan> readTime;

        // A tick, and when it ran by our own clock.
        private uint knownTick;
        private TimeSpan knownTickAt;

        internal GameClock(Func<TimeSpan> readTime)
        {
            Stopwatch stopwatch = Stopwatch.StartNew();
            this.readTime = readTime ?? (() => stopwatch.Elapsed);
        }

        /// <summary>The last tick in which there was something to hear.</summary>
        public long Tick { get; private set; }

        /// <summary>How long a tick lasts.</summary>
        public TimeSpan TickLength { get; private set; }

        /// <summary>The server's time when it last answered a ping, or null before the first.</summary>
        public DateTimeOffset? ServerTime { get; private set; }

        /// <summary>
        /// The time of this poll. It stands still until the next, so all of a frame's positions agree.
        /// </summary>
        internal TimeSpan Now { get; private set; }

        /// <summary>
        /// How long it is until a tick, such as a timer field's value. It is zero if that tick has passed.
        /// </summary>
        public TimeSpan TimeUntil(long tick)
        {
            TimeSpan left = knownTickAt + new TimeSpan((tick - knownTick) * TickLength.Ticks) - Now;
            return left > TimeSpan.Zero ? left : TimeSpan.Zero;
        }

        internal void StartPoll() => Now = readTime();

        internal void Welcome(uint tick, uint tickMs)
        {
            TickLength = TimeSpan.FromMilliseconds(tickMs);
            NoteTick(tick);
        }

        internal void NoteTick(uint tick)
        {
            Tick = knownTick = tick;
            knownTickAt = Now;
        }

        internal void NotePing(Wire.Clock sent)
        {
            // A paused world's last tick may be long ago, and its timers have waited with it.
            TimeSpan sinceTick = TimeSpan.FromMilliseconds(sent.SinceTickMs);
            knownTick = sent.Tick;
            knownTickAt = Now - (sinceTick < TickLength ? sinceTick : TickLength);
            ServerTime = DateTimeOffset.FromUnixTimeMilliseconds((long)sent.TimeMs);
        }
    }
}
