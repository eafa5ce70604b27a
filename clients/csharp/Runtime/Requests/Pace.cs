using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>
    /// Keeps under the server's limits however the network bunches messages. A request counts from when it is sent until
    /// a second after its reply, and the server must have received it between the two.
    /// </summary>
    internal sealed class Pace
    {
        /// <summary>Of the server's messages a second. The rest is left for pings and resyncs.</summary>
        private const double RequestShare = 0.9;

        private static readonly TimeSpan Second = TimeSpan.FromSeconds(1);

        private readonly Queue<TimeSpan> answeredAt = new Queue<TimeSpan>();

        public void NoteReply(TimeSpan now) => answeredAt.Enqueue(now);

        public bool Allows(Session session, int unanswered, TimeSpan now)
        {
            while (answeredAt.Count > 0 && now - answeredAt.Peek() >= Second) answeredAt.Dequeue();
            int perSecond = Math.Max(1, (int)(session.MessagesPerSecond * RequestShare));
            return unanswered < session.WaitingRequests && unanswered + answeredAt.Count < perSecond;
        }
    }
}
