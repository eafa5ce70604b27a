using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>The fields of a component, a request or an event, as the server describes them.</summary>
    public sealed class Layout
    {
        internal Layout(Wire.Layout sent)
        {
            Record = new Field(sent);
            HasTarget = sent.Target;
        }

        /// <summary>The name in its schema.</summary>
        public string Name => Record.Name;

        /// <summary>Its fields, in the order that they are packed.</summary>
        public IReadOnlyList<Field> Fields => Record.Fields;

        /// <summary>Whether a request names a thing.</summary>
        public bool HasTarget { get; }

        /// <summary>What a request's fields hold when they are left out.</summary>
        public Values Defaults => new Values(Record.Defaults);

        internal Field Record { get; }
    }
}
