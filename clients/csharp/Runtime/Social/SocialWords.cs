using System;

namespace Tickwright
{
    /// <summary>Who sees a player online, and can message them.</summary>
    public enum Privacy
    {
        /// <summary>Everyone.</summary>
        On,
        /// <summary>The player's friends.</summary>
        Friends,
        /// <summary>Nobody.</summary>
        Off,
    }

    /// <summary>A channel's ranks, lowest first.</summary>
    public enum Rank
    {
        /// <summary>Anyone who is not the owner's friend.</summary>
        Guest,
        /// <summary>A friend who has been given no rank.</summary>
        Friend,
        /// <summary>The first rank that an owner gives.</summary>
        Recruit,
        /// <summary>The second.</summary>
        Corporal,
        /// <summary>The third.</summary>
        Sergeant,
        /// <summary>The fourth.</summary>
        Lieutenant,
        /// <summary>The fifth.</summary>
        Captain,
        /// <summary>The highest that an owner gives.</summary>
        General,
        /// <summary>The player who runs the channel.</summary>
        Owner,
    }

    /// <summary>What a channel's owner can ask a rank for.</summary>
    public enum ChannelRight
    {
        /// <summary>To join it.</summary>
        Enter,
        /// <summary>To speak in it.</summary>
        Talk,
        /// <summary>To put others out.</summary>
        Kick,
    }

    /// <summary>The protocol spells each of these members as its name in lower case.</summary>
    internal static class Words
    {
        public static string Of(Enum member) => member.ToString().ToLowerInvariant();

        public static T? Parse<T>(string word) where T : struct => Enum.TryParse(word, true, out T member) ? member : (T?)null;
    }
}
