using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Tickwright
{
    /// <summary>Friends, private messages and channels, which reach across a game's worlds.</summary>
    public sealed class SocialService
    {
        private readonly EventQueue queue;
        private readonly RequestQueue requests;
        private List<Contact> friends = new List<Contact>();

        internal SocialService(EventQueue queue, RequestQueue requests)
        {
            this.queue = queue;
            this.requests = requests;
        }

        /// <summary>A list, the privacy or the channel changed.</summary>
        public event Action Changed;

        /// <summary>A friend came, went or changed worlds.</summary>
        public event Action<Contact> PresenceChanged;

        /// <summary>A message came. It also comes as a line, so show one or the other.</summary>
        public event Action<ChatMessage> ChatReceived;

        /// <summary>The player's friends.</summary>
        public IReadOnlyList<Contact> Friends => friends;

        /// <summary>The names of those whom the player ignores.</summary>
        public IReadOnlyList<string> Ignores { get; private set; } = Array.Empty<string>();

        /// <summary>Who sees the player online.</summary>
        public Privacy Privacy { get; private set; }

        /// <summary>The channel that the player is in, or null.</summary>
        public ChatChannel Channel { get; private set; }

        /// <summary>Adds a player to <see cref="Friends"/>.</summary>
        public Task<Reply> AddFriendAsync(string name) => Send(Wire.Verb.AddFriend, name);

        /// <summary>Takes a player off <see cref="Friends"/>.</summary>
        public Task<Reply> RemoveFriendAsync(string name) => Send(Wire.Verb.RemoveFriend, name);

        /// <summary>Adds a player to <see cref="Ignores"/>.</summary>
        public Task<Reply> AddIgnoreAsync(string name) => Send(Wire.Verb.AddIgnore, name);

        /// <summary>Takes a player off <see cref="Ignores"/>.</summary>
        public Task<Reply> RemoveIgnoreAsync(string name) => Send(Wire.Verb.RemoveIgnore, name);

        /// <summary>Sets <see cref="Privacy"/>.</summary>
        public Task<Reply> SetPrivacyAsync(Privacy privacy) => Send(Wire.Verb.SetPrivacy, text: Words.Of(privacy));

        /// <summary>Sends a private message to a player in any world.</summary>
        public Task<Reply> PrivateMessageAsync(string name, string text) => Send(Wire.Verb.PrivateMessage, name, text);

        /// <summary>Opens the player's own channel, or renames it.</summary>
        public Task<Reply> NameChannelAsync(string title) => Send(Wire.Verb.NameChannel, text: title);

        /// <summary>Closes the player's own channel.</summary>
        public Task<Reply> CloseChannelAsync() => Send(Wire.Verb.CloseChannel);

        /// <summary>Joins the channel that a player runs.</summary>
        public Task<Reply> JoinChannelAsync(string owner) => Send(Wire.Verb.JoinChannel, owner);

        /// <summary>Leaves <see cref="Channel"/>.</summary>
        public Task<Reply> LeaveChannelAsync() => Send(Wire.Verb.LeaveChannel);

        /// <summary>Speaks in <see cref="Channel"/>.</summary>
        public Task<Reply> TalkInChannelAsync(string text) => Send(Wire.Verb.TalkInChannel, text: text);

        /// <summary>Gives a friend a rank in the player's own channel.</summary>
        public Task<Reply> SetRankAsync(string friend, Rank rank) => Send(Wire.Verb.SetRank, friend, Words.Of(rank));

        /// <summary>Sets the lowest rank that may do something in the player's own channel.</summary>
        public Task<Reply> RequireRankAsync(ChannelRight right, Rank rank) =>
            Send(Wire.Verb.RequireRank, Words.Of(right), Words.Of(rank));

        /// <summary>Puts a player out of <see cref="Channel"/>.</summary>
        public Task<Reply> KickAsync(string name) => Send(Wire.Verb.Kick, name);

        internal void Apply(Wire.Social sent)
        {
            if (sent.Lists.HasValue) ReplaceLists(sent.Lists.Value);
            if (sent.Channel.HasValue)
            {
                Channel = string.IsNullOrEmpty(sent.Channel.Value.Name) ? null : new ChatChannel(sent.Channel.Value);
            }
            for (int i = 0; i < sent.PresenceLength; i++) UpdatePresence(sent.Presence(i).Value);
            if (sent.Lists.HasValue || sent.Channel.HasValue || sent.PresenceLength > 0) queue.Post(Changed);
            for (int i = 0; i < sent.ChatsLength; i++) queue.Post(ChatReceived, new ChatMessage(sent.Chats(i).Value));
        }

        private void ReplaceLists(Wire.Lists sent)
        {
            friends = Vectors.ToList(sent.FriendsLength, i => new Contact(sent.Friends(i).Value));
            Ignores = Vectors.ToList(sent.IgnoresLength, sent.Ignores);
            Privacy = Words.Parse<Privacy>(sent.Privacy) ?? Privacy.On;
        }

        private void UpdatePresence(Wire.Contact sent)
        {
            string name = sent.Name;
            int index = friends.FindIndex(friend => string.Equals(friend.Name, name, StringComparison.OrdinalIgnoreCase));
            if (index < 0) return;
            friends[index] = new Contact(sent, friends[index].Rank);
            queue.Post(PresenceChanged, friends[index]);
        }

        private Task<Reply> Send(Wire.Verb verb, string name = null, string text = null) =>
            requests.Add(new Request(verb) { Name = name, Text = text });
    }
}
