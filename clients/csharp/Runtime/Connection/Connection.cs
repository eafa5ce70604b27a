using System;
using System.Threading;

namespace Tickwright
{
    /// <summary>
    /// Keeps a socket under the client. It logs in, acknowledges, comes back with the token, and follows hops.
    /// </summary>
    internal sealed class Connection
    {
        private static readonly TimeSpan HopOpenTime = TimeSpan.FromSeconds(5);
        private static readonly TimeSpan Never = TimeSpan.MaxValue;

        private readonly ClientOptions options;
        private readonly GameClock clock;
        private readonly MessageWriter writer = new MessageWriter();
        private Uri url;
        private Login login;
        private ISocket socket;
        private Phase phase = Phase.Waiting;

        // When to dial while waiting, and otherwise when to give the socket up.
        private TimeSpan deadline = TimeSpan.MinValue;
        private TimeSpan lastPing;
        private Outage outage;
        private bool hasLoggedOut;

        // The way back, from a hop's Goodbye until the next Welcome.
        private Uri hopOrigin;

        // Both count modulo 2^32, as an Ack does.
        private uint receivedBytes;
        private uint acknowledgedBytes;

        public Connection(Uri url, Login login, ClientOptions options, GameClock clock)
        {
            this.url = url;
            this.login = login;
            this.options = options;
            this.clock = clock;
        }

        /// <summary>The socket went, and another will be tried.</summary>
        public event Action<Farewell> Dropped;

        /// <summary>The connection is over for good.</summary>
        public event Action<Farewell> Ended;

        private enum Phase { Waiting, Opening, LoggingIn, Online, Ended }

        public Session Session { get; private set; }

        public Farewell Farewell { get; private set; }

        /// <summary>Whether the present socket has been welcomed.</summary>
        public bool IsOnline => phase == Phase.Online;

        /// <summary>Takes the next message. With none left, it sees whether the socket has died.</summary>
        public bool TryReceive(out ArraySegment<byte> message)
        {
            message = Vectors.NoBytes;
            if (phase == Phase.Waiting && clock.Now >= deadline) Dial();
            if (socket == null) return false;

            // The state is read first, so that a Goodbye which comes just before the close is not missed.
            SocketState state = socket.State;
            if (phase == Phase.Opening && state == SocketState.Open) SayHello();
            if (socket.TryReceive(out message))
            {
                receivedBytes = unchecked(receivedBytes + (uint)message.Count);
                deadline = IsOnline ? Never : After(options.Timeout);
                return true;
            }
            if (state == SocketState.Closed) Lose(socket.Error ?? "the connection closed");
            else if (clock.Now >= deadline) Lose("no answer came in time");
            return false;
        }

        public void Send(ArraySegment<byte> message) => socket.Send(message);

        public void AskForResync() => Send(writer.Resync());

        public void AcknowledgeIfDue()
        {
            uint unacknowledged = unchecked(receivedBytes - acknowledgedBytes);
            if (!IsOnline || unacknowledged == 0 || unacknowledged < Session.AckBytes) return;
            acknowledgedBytes = receivedBytes;
            Send(writer.Ack(receivedBytes));
        }

        /// <summary>
        /// A quiet world sends nothing, so only a ping tells it from a connection that died without a word.
        /// </summary>
        public bool IsPingDue => IsOnline && deadline == Never && clock.Now >= Later(lastPing, options.PingInterval);

        public void NotePing()
        {
            lastPing = clock.Now;
            deadline = After(options.Timeout);
        }

        /// <summary>The server closes the socket after a logout, and that is no cause to reconnect.</summary>
        public void NoteLogout() => hasLoggedOut = true;

        /// <summary>
        /// The outage ends here and not at the Welcome, so a server that always fails between the two is given up.
        /// </summary>
        public void NoteFirstScene() => outage = null;

        public void Welcome(Session session)
        {
            Session = session;
            login = Login.Resume(session.Name, session.Token);
            hopOrigin = null;
            phase = Phase.Online;
            NotePing();
        }

        public void Goodbye(Wire.Goodbye goodbye)
        {
            var farewell = new Farewell(goodbye.Reason ?? "closed", goodbye.Text ?? "");
            if (farewell.Reason == "hop" && IsOnline && Addresses.TryParse(goodbye.Url, out Uri destination))
            {
                hopOrigin = url;
                url = destination;
                login = Login.Ticket(Session.Name, goodbye.Ticket);
                Redial(farewell, TimeSpan.Zero);
            }
            else if (Session != null && (hopOrigin != null || IsPassing(farewell.Reason)))
            {
                Recover(farewell);
            }
            else
            {
                End(farewell);
            }
        }

        public void End(Farewell farewell)
        {
            if (phase == Phase.Ended) return;
            HangUp(Phase.Ended);
            Farewell = farewell;
            Ended?.Invoke(farewell);
        }

        /// <summary>After any other Goodbye, coming back would be refused, or would fight whoever took over.</summary>
        private static bool IsPassing(string reason) => reason == "restarting" || reason == "too-slow" || reason == "hop";

        private void Dial()
        {
            socket = options.OpenSocket(url);
            phase = Phase.Opening;
            deadline = After(hopOrigin == null ? options.Timeout : HopOpenTime);
            receivedBytes = acknowledgedBytes = 0;
        }

        private void SayHello()
        {
            phase = Phase.LoggingIn;
            deadline = After(options.Timeout);
            Send(writer.Hello(login));
        }

        private void Lose(string cause)
        {
            if (Session == null) End(new Farewell("unreachable", $"Cannot reach a game at {url}: {cause}."));
            else Recover(new Farewell(Farewell.ConnectionLost, "The connection was lost."));
        }

        private void Recover(Farewell farewell)
        {
            outage = outage ?? new Outage(clock.Now);
            if (hasLoggedOut)
            {
                End(new Farewell("logged-out", ""));
            }
            else if (hopOrigin != null)
            {
                // The world that was left takes the player back, for as long as the ticket is unspent.
                url = hopOrigin;
                hopOrigin = null;
                login = Login.Resume(Session.Name, Session.Token);
                Redial(farewell, TimeSpan.Zero);
            }
            else if (clock.Now >= Later(outage.Since, options.ReconnectFor))
            {
                End(farewell);
            }
            else
            {
                Redial(farewell, outage.NextWait());
            }
        }

        private void Redial(Farewell farewell, TimeSpan wait)
        {
            HangUp(Phase.Waiting);
            deadline = After(wait);
            Dropped?.Invoke(farewell);
        }

        private void HangUp(Phase next)
        {
            socket?.Dispose();
            socket = null;
            phase = next;
        }

        private TimeSpan After(TimeSpan wait) => Later(clock.Now, wait);

        private static TimeSpan Later(TimeSpan time, TimeSpan wait) =>
            wait == Timeout.InfiniteTimeSpan || wait >= Never - time ? Never : time + wait;
    }
}
