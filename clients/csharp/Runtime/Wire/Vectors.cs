using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>Copies FlatBuffers vectors out of a message, whose memory is about to be reused.</summary>
    internal static class Vectors
    {
        public static readonly ArraySegment<byte> NoBytes = new ArraySegment<byte>(Array.Empty<byte>());

        public static List<T> ToList<T>(int length, Func<int, T> read)
        {
            var list = new List<T>();
            for (int i = 0; i < length; i++) list.Add(read(i));
            return list;
        }

        public static ArraySegment<byte> OrEmpty(this ArraySegment<byte>? bytes) => bytes ?? NoBytes;

        public static byte[] Copy(this ArraySegment<byte> bytes)
        {
            if (bytes.Count == 0) return Array.Empty<byte>();
            var copy = new byte[bytes.Count];
            Buffer.BlockCopy(bytes.Array, bytes.Offset, copy, 0, bytes.Count);
            return copy;
        }

        public static bool Matches(this ArraySegment<byte> bytes, byte[] other)
        {
            if (bytes.Count != other.Length) return false;
            for (int i = 0; i < other.Length; i++)
            {
                if (bytes.Array[bytes.Offset + i] != other[i]) return false;
            }
            return true;
        }

        /// <summary>The protocol does not tell an absent string from an empty one.</summary>
        public static string NullIfEmpty(this string text) => string.IsNullOrEmpty(text) ? null : text;
    }
}
