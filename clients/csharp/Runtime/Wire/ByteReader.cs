using System;
using System.IO;

namespace Tickwright
{
    /// <summary>Reads the varints and sized bytes that scene changes and map tiles are packed in.</summary>
    internal struct ByteReader
    {
        private const int LongestVarintBits = 56;

        private readonly byte[] bytes;
        private readonly int end;
        private int position;

        public ByteReader(ArraySegment<byte> segment)
        {
            bytes = segment.Array;
            position = segment.Offset;
            end = segment.Offset + segment.Count;
        }

        public bool IsAtEnd => position >= end;

        public ulong ReadVarint()
        {
            ulong value = 0;
            for (int shift = 0; shift < LongestVarintBits && !IsAtEnd; shift += 7)
            {
                byte next = bytes[position++];
                value |= (ulong)(next & 0x7F) << shift;
                if (next < 0x80) return value;
            }
            throw new InvalidDataException("A varint does not end.");
        }

        public int ReadInt() => checked((int)ReadVarint());

        public ArraySegment<byte> ReadSized()
        {
            int length = ReadInt();
            if (length > end - position) throw new InvalidDataException("Sized bytes pass the end of their message.");
            position += length;
            return new ArraySegment<byte>(bytes, position - length, length);
        }
    }
}
