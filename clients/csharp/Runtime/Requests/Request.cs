using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Tickwright
{
    /// <summary>
    /// A request, from when it is made until its one reply. Each verb reads the fields that it needs.
    /// </summary>
    internal sealed class Request
    {
        private readonly TaskCompletionSource<Reply> completion = new TaskCompletionSource<Reply>();
        private readonly List<string> lines = new List<string>();

        public Request(Wire.Verb verb) => Verb = verb;

        public Wire.Verb Verb { get; }
        public ulong Thing { get; set; }
        public ulong Other { get; set; }
        public long? Amount { get; set; }
        public int X { get; set; }
        public int Y { get; set; }
        public bool Run { get; set; }
        public string Text { get; set; }
        public string Name { get; set; }
        public uint Page { get; set; }
        public uint Option { get; set; }
        public byte[] Values { get; set; }

        /// <summary>
        /// Makes <see cref="Values"/> each time that it is sent, since a restart may have changed its layout.
        /// </summary>
        public Func<Catalogue, byte[]> Pack { get; set; }

        /// <summary>It is 0 until the request is first sent.</summary>
        public uint Id { get; set; }

        /// <summary>
        /// Only the world remembers which requests it took, so only the world's are safe to send again.
        /// </summary>
        public bool IsRepeatable => Verb < Wire.Verb.AddFriend;

        public Task<Reply> Reply => completion.Task;

        /// <summary>The caller may reuse its dictionary while the request waits.</summary>
        public static IReadOnlyDictionary<string, object> Snapshot(IReadOnlyDictionary<string, object> values) =>
            values?.ToDictionary(each => each.Key, each => each.Value) ?? new Dictionary<string, object>();

        public void AddLine(string text) => lines.Add(text);

        /// <summary>Returns the action that completes <see cref="Reply"/>.</summary>
        public Action Finish(string reason, string text)
        {
            // The server adds a count to a line that it would have repeated.
            bool isTold = string.IsNullOrEmpty(text) || lines.Exists(line => line.StartsWith(text, StringComparison.Ordinal));
            if (!isTold) lines.Add(text);
            return () => completion.TrySetResult(new Reply(reason, lines));
        }
    }
}
