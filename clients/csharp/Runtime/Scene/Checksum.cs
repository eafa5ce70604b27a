using System;

namespace Tickwright
{
    /// <summary>The hash of a thing. A scene's checksum is the sum of them.</summary>
    internal static class Checksum
    {
        /// <summary>The part of the hash that a step does not change.</summary>
        public static uint OfIdentity(ulong id, uint archetype, uint amount, ArraySegment<byte> details)
        {
            unchecked
            {
                uint hash = 0x811C9DC5;
                for (int i = 0; i < details.Count; i++) hash = (hash ^ details.Array[details.Offset + i]) * 0x01000193;
                return Mix(Mix(Mix(hash, (uint)id), archetype), amount);
            }
        }

        public static uint OfThing(Thing thing) =>
            Mix(Mix(thing.IdentityHash, unchecked((uint)(thing.Tile.X | thing.Tile.Y << 16))), (uint)thing.Facing);

        private static uint Mix(uint hash, uint word)
        {
            uint product = unchecked((hash ^ word) * 0x9E3779B1);
            return product ^ (product >> 15);
        }
    }
}
