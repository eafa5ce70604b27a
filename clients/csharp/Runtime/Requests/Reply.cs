using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>How a request ended. A refusal is a reply too, and never an exception.</summary>
    public sealed class Reply
    {
        internal Reply(string reason, IReadOnlyList<string> lines)
        {
            Reason = reason;
            Lines = lines;
        }

        /// <summary>Whether it was done.</summary>
        public bool Ok => Reason == "ok";

        /// <summary><c>ok</c>, or a code that says why not, such as <c>too-late</c>.</summary>
        public string Reason { get; }

        /// <summary>The sentences that belong to it.</summary>
        public IReadOnlyList<string> Lines { get; }

        /// <inheritdoc/>
        public override string ToString() => Lines.Count > 0 ? $"{Reason}: {string.Join(" ", Lines)}" : Reason;
    }
}
