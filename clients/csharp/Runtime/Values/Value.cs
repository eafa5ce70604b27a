using System;
using System.Text;

namespace Tickwright
{
    /// <summary>
    /// One field's value, decoded when it is asked for. Each <c>As</c> method returns its fallback if the server has no
    /// such field, or has one of another kind. A value never changes, so it may be kept.
    /// </summary>
    /// <remarks>Packed numbers are little-endian, as is every machine that Unity and Godot run on.</remarks>
    public readonly struct Value
    {
        private readonly byte[] bytes;
        private readonly int offset;

        internal Value(Field field, byte[] bytes, int offset)
        {
            Field = field;
            this.bytes = bytes;
            this.offset = offset;
        }

        /// <summary>Its description, or null if it does not exist.</summary>
        public Field Field { get; }

        /// <summary>Whether the server has this field.</summary>
        public bool Exists => Field != null;

        /// <summary>How many items a list has.</summary>
        public int Count => Is(FieldType.List) ? BitConverter.ToUInt16(bytes, offset) : 0;

        internal ArraySegment<byte> Packed => new ArraySegment<byte>(bytes, offset, Field.EndOf(bytes, offset) - offset);

        /// <summary>An item of a list.</summary>
        public Value this[int index] =>
            index >= 0 && index < Count
                ? new Value(Field.Fields[0], bytes, Field.StartOfItem(bytes, offset, index))
                : default(Value);

        /// <summary>A field of a record.</summary>
        public Value this[string name]
        {
            get
            {
                if (!Is(FieldType.Record)) return default(Value);
                for (int i = 0, start = offset; i < Field.Fields.Count; i++)
                {
                    Field member = Field.Fields[i];
                    if (member.Name == name) return new Value(member, bytes, start);
                    start = member.EndOf(bytes, start);
                }
                return default(Value);
            }
        }

        /// <summary>Reads any number. A duration is in milliseconds, and a timer is its tick.</summary>
        public double AsDouble(double fallback = 0)
        {
            if (!Exists) return fallback;
            switch (Field.Type)
            {
                case FieldType.U8: return bytes[offset];
                case FieldType.U16: return BitConverter.ToUInt16(bytes, offset);
                case FieldType.U32: return BitConverter.ToUInt32(bytes, offset);
                case FieldType.I8: return unchecked((sbyte)bytes[offset]);
                case FieldType.I16: return BitConverter.ToInt16(bytes, offset);
                case FieldType.I32: return BitConverter.ToInt32(bytes, offset);
                case FieldType.F32: return BitConverter.ToSingle(bytes, offset);
                case FieldType.F64:
                case FieldType.Duration:
                case FieldType.Timer: return BitConverter.ToDouble(bytes, offset);
                default: return fallback;
            }
        }

        /// <summary>Reads any number as a float.</summary>
        public float AsFloat(float fallback = 0) => (float)AsDouble(fallback);

        /// <summary>Reads any number, without its fraction and held to the range of an int.</summary>
        public int AsInt(int fallback = 0) => (int)Clamp(AsDouble(fallback), int.MaxValue);

        /// <summary>Reads any number, without its fraction.</summary>
        public long AsLong(long fallback = 0) => (long)Clamp(AsDouble(fallback), 1L << 62);

        /// <summary>Reads a duration.</summary>
        public TimeSpan AsDuration(double fallbackMs = 0) =>
            new TimeSpan((long)Clamp(AsDouble(fallbackMs) * TimeSpan.TicksPerMillisecond, 1L << 62));

        /// <summary>Reads a bool.</summary>
        public bool AsBool(bool fallback = false) => Is(FieldType.Bool) ? bytes[offset] != 0 : fallback;

        /// <summary>Reads the id of a thing, for <see cref="GameClient.Find"/>. 0 means none.</summary>
        public ulong AsId() => Is(FieldType.Entity) ? BitConverter.ToUInt64(bytes, offset) : 0;

        /// <summary>Reads a text, a ref or an enum's word.</summary>
        public string AsText(string fallback = "")
        {
            if (Is(FieldType.Enum)) return bytes[offset] < Field.Words.Count ? Field.Words[bytes[offset]] : fallback;
            if (!Is(FieldType.Text) && !Is(FieldType.Ref)) return fallback;
            return Encoding.UTF8.GetString(bytes, offset + 2, BitConverter.ToUInt16(bytes, offset));
        }

        /// <summary>
        /// Finds an enum's word among <paramref name="words"/>. Returns -1 for one that is not there.
        /// </summary>
        public int AsIndexIn(string[] words, string fallback) => Array.IndexOf(words, AsText(fallback));

        /// <summary>Reads each item of a list. Anything else gives an empty array.</summary>
        public T[] AsArray<T>(Func<Value, T> read)
        {
            T[] items = Count == 0 ? Array.Empty<T>() : new T[Count];
            for (int i = 0, start = offset + 2; i < items.Length; i++)
            {
                items[i] = read(new Value(Field.Fields[0], bytes, start));
                start = Field.Fields[0].EndOf(bytes, start);
            }
            return items;
        }

        private bool Is(FieldType type) => Exists && Field.Type == type;

        private static double Clamp(double number, double most) => Math.Max(-most - 1, Math.Min(most, number));
    }
}
