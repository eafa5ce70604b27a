using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Tickwright
{
    /// <summary>
    /// Sends requests in order and at the server's pace, and sees that each gets one reply and none runs twice.
    /// </summary>
    internal sealed class RequestQueue
    {
        private const string OfflineText = "That was not done, as the connection was down.";

        private readonly Connection connection;
        private readonly EventQueue queue;
        private readonly GameEvents events;
        private readonly GameClock clock;
        private readonly bool queuesOffline;
        private readonly MessageWriter writer = new MessageWriter();
        private readonly Pace pace = new Pace();
        private readonly LinkedList<Request> unsent = new LinkedList<Request>();
        private readonly Dictionary<uint, Request> sent = new Dictionary<uint, Request>();
        private Catalogue catalogue;
        private uint lastId;

        public RequestQueue(Connection connection, EventQueue queue, GameEvents events, GameClock clock, bool queuesOffline)
        {
            this.connection = connection;
            this.queue = queue;
            this.events = events;
            this.clock = clock;
            this.queuesOffline = queuesOffline;
        }

        public Task<Reply> Add(Request request)
        {
            if (connection.Farewell != null)
            {
                // The game may have stopped polling, so this reply cannot wait its turn.
                request.Finish(connection.Farewell.Reason, connection.Farewell.Text).Invoke();
            }
            else if (connection.IsOnline || queuesOffline)
            {
                unsent.AddLast(request);
                Transmit();
            }
            else
            {
                Refuse(request, "offline", OfflineText);
            }
            return request.Reply;
        }

        /// <summary>It goes ahead of the requests that wait, or a full queue would hide a dead connection.</summary>
        public void Ping() => Send(new Request(Wire.Verb.Ping));

        public void Transmit()
        {
            while (connection.IsOnline && unsent.Count > 0 && pace.Allows(connection.Session, sent.Count, clock.Now))
            {
                Request next = unsent.First.Value;
                unsent.RemoveFirst();
                Send(next);
            }
        }

        public void Hear(Wire.Line line)
        {
            string text = line.Text ?? "";
            if (sent.TryGetValue(line.Request, out Request request)) request.AddLine(text);
            events.PostLine(text);
        }

        /// <summary>
        /// After a reconnection the server repeats its recent replies, so one that nobody awaits is dropped.
        /// </summary>
        public void Answer(Wire.Reply reply)
        {
            if (!sent.TryGetValue(reply.Id, out Request request)) return;
            string reason = reply.Reason ?? "ok";
            pace.NoteReply(clock.Now);
            Finish(request, reason, reply.Text);
            if (request.Verb == Wire.Verb.Logout && reason == "ok") connection.NoteLogout();
        }

        public void UseCatalogue(Catalogue latest) => catalogue = latest;

        /// <summary>On a new socket, what the server never took goes back to the front of the queue.</summary>
        public void ResumeAfter(uint lastTaken)
        {
            lastId = Math.Max(lastId, lastTaken);
            foreach (Request request in sent.Values.OrderByDescending(each => each.Id).ToList())
            {
                if (!request.IsRepeatable)
                {
                    Finish(request, Farewell.ConnectionLost, "The connection was lost before an answer came.");
                }
                else if (request.Id > lastTaken)
                {
                    sent.Remove(request.Id);
                    unsent.AddFirst(request);
                }
            }
            if (queuesOffline || unsent.Count == 0) return;
            events.PostLine(OfflineText);
            FinishUnsent("offline", OfflineText);
        }

        public void Abandon(Farewell farewell)
        {
            foreach (Request request in sent.Values.OrderBy(each => each.Id).ToList())
            {
                Finish(request, farewell.Reason, farewell.Text);
            }
            FinishUnsent(farewell.Reason, farewell.Text);
        }

        private void Send(Request request)
        {
            if (!TryPack(request)) return;
            if (request.Id == 0) request.Id = ++lastId;
            ArraySegment<byte> message = writer.Request(request, request.Id);
            int mostBytes = connection.Session.MessageBytes;
            if (message.Count > mostBytes)
            {
                Refuse(request, "too-long", $"That is over the limit of {mostBytes} bytes (clientMessageBytes).");
                return;
            }
            sent[request.Id] = request;
            connection.Send(message);
        }

        private bool TryPack(Request request)
        {
            if (request.Verb == Wire.Verb.Custom && catalogue.FindRequest(request.Name) == null)
            {
                Refuse(request, "unknown-request", $"This game has no request \"{request.Name}\".");
                return false;
            }
            try
            {
                request.Values = request.Pack?.Invoke(catalogue);
                return true;
            }
            catch (ArgumentException unfit)
            {
                Refuse(request, "bad-request", unfit.Message);
                return false;
            }
        }

        private void Refuse(Request request, string reason, string text)
        {
            events.PostLine(text);
            Finish(request, reason, text);
        }

        private void FinishUnsent(string reason, string text)
        {
            foreach (Request request in unsent) Finish(request, reason, text);
            unsent.Clear();
        }

        private void Finish(Request request, string reason, string text)
        {
            sent.Remove(request.Id);
            queue.Post(request.Finish(reason, text));
        }
    }
}
