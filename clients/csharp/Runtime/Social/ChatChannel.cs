using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>A channel that a player runs.</summary>
    public sealed class ChatChannel
    {
        internal ChatChannel(Wire.Channel sent)
        {
            Name = sent.Name;
            Owner = sent.Owner ?? "";
            Members = Vectors.ToList(sent.MembersLength, i => new Contact(sent.Members(i).Value));
        }

        /// <summary>Its title.</summary>
        public string Name { get; }

        /// <summary>The player who runs it.</summary>
        public string Owner { get; }

        /// <summary>Who is in it.</summary>
        public IReadOnlyList<Contact> Members { get; }
    }
}
