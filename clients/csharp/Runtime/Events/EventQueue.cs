using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>Holds events back until the state that they speak of is whole. Posting one allocates nothing.</summary>
    internal sealed class EventQueue
    {
        private readonly Queue<Entry> entries = new Queue<Entry>();

        public void Post(Action handlers)
        {
            if (handlers != null) entries.Enqueue(new Entry((action, _) => ((Action)action)(), handlers, null));
        }

        public void Post<T>(Action<T> handlers, T argument) where T : class
        {
            if (handlers != null) entries.Enqueue(new Entry(Caller<T>.Call, handlers, argument));
        }

        /// <summary>If a handler throws, the events after it stay for the next call.</summary>
        public void Raise()
        {
            while (entries.Count > 0) entries.Dequeue().Raise();
        }

        private static class Caller<T>
        {
            public static readonly Action<Delegate, object> Call =
                (handlers, argument) => ((Action<T>)handlers)((T)argument);
        }

        private readonly struct Entry
        {
            private readonly Action<Delegate, object> call;
            private readonly Delegate handlers;
            private readonly object argument;

            public Entry(Action<Delegate, object> call, Delegate handlers, object argument)
            {
                this.call = call;
                this.handlers = handlers;
                this.argument = argument;
            }

            public void Raise() => call(handlers, argument);
        }
    }
}
