using System;
using System.IO;
using System.Text;

namespace Tickwright
{
    /// <summary>What happens around the player, and the sentences that tell of it.</summary>
    public sealed class GameEvents
    {
        private readonly EventQueue queue;

        internal GameEvents(EventQueue queue) => this.queue = queue;

        /// <summary>A sentence to show. It may be another player's text, so never show it as markup.</summary>
        public event Action<string> LineReceived;

        /// <summary>Any event of the game or the engine.</summary>
        public event Action<GameEvent> Occurred;

        /// <summary>Listens to one kind of event by its generated type, until the result is disposed.</summary>
        public IDisposable On<T>(Action<T, GameEvent> handler) where T : struct, IEvent
        {
            if (handler == null) throw new ArgumentNullException(nameof(handler));
            return new Subscription(this, gameEvent =>
            {
                if (gameEvent.TryGet(out T fields)) handler(fields, gameEvent);
            });
        }

        internal void PostLine(string text) => queue.Post(LineReceived, text);

        internal void PostLine(ArraySegment<byte> text)
        {
            if (LineReceived != null && text.Count > 0) PostLine(Decode(text));
        }

        internal void Post(
            Layout layout, ArraySegment<byte> values, GameEntity actor, GameEntity target, ArraySegment<byte> sentence)
        {
            if (Occurred == null) return;
            byte[] bytes = values.Copy();
            if (layout.Record.EndOf(bytes, 0) > bytes.Length)
            {
                throw new InvalidDataException($"An event does not fit the layout {layout.Name}.");
            }
            var fields = new Values(new Value(layout.Record, bytes, 0));
            queue.Post(Occurred, new GameEvent(layout.Name, fields, actor, target, Decode(sentence)));
        }

        private static string Decode(ArraySegment<byte> text) =>
            Encoding.UTF8.GetString(text.Array, text.Offset, text.Count);

        private sealed class Subscription : IDisposable
        {
            private readonly GameEvents source;
            private readonly Action<GameEvent> handler;

            public Subscription(GameEvents source, Action<GameEvent> handler)
            {
                this.source = source;
                this.handler = handler;
                source.Occurred += handler;
            }

            public void Dispose() => source.Occurred -= handler;
        }
    }
}
