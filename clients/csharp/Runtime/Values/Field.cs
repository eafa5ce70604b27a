using System;
using System.Collections.Generic;
using System.IO;

namespace Tickwright
{
    /// <summary>One field of a component, a request or an event, as the server describes it.</summary>
    public sealed class Field
    {
        internal Field(Wire.Field sent)
        {
            Name = sent.Name ?? "";
            Type = (FieldType)sent.Type;
            Words = Vectors.ToList(sent.ValuesLength, sent.Values);
            Fields = Vectors.ToList(sent.FieldsLength, i => new Field(sent.Fields(i).Value));
            MaxCount = sent.Max;
            Min = sent.Least;
            Max = sent.Most;
            Defaults = Packed(sent.GetDefaultsBytes());
        }

        /// <summary>A layout is packed as one record.</summary>
        internal Field(Wire.Layout sent)
        {
            Name = sent.Name ?? "";
            Type = FieldType.Record;
            Words = Array.Empty<string>();
            Fields = Vectors.ToList(sent.FieldsLength, i => new Field(sent.Fields(i).Value));
            Defaults = Packed(sent.GetDefaultsBytes());
        }

        /// <summary>The name in its schema.</summary>
        public string Name { get; }

        /// <summary>What it holds.</summary>
        public FieldType Type { get; }

        /// <summary>An enum's words.</summary>
        public IReadOnlyList<string> Words { get; }

        /// <summary>A record's fields. A list has one, which describes each item.</summary>
        public IReadOnlyList<Field> Fields { get; }

        /// <summary>The most items in a list.</summary>
        public int MaxCount { get; }

        /// <summary>The least that a request may give a number, if its schema says.</summary>
        public double? Min { get; }

        /// <summary>The most that a request may give a number, if its schema says.</summary>
        public double? Max { get; }

        /// <summary>For a request, or a record in one of its lists: what the fields that are left out hold.</summary>
        internal Value Defaults { get; }

        /// <summary>Where the packed value that starts at <paramref name="offset"/> ends.</summary>
        internal int EndOf(byte[] bytes, int offset)
        {
            switch (Type)
            {
                case FieldType.U8:
                case FieldType.I8:
                case FieldType.Bool:
                case FieldType.Enum:
                    return offset + 1;
                case FieldType.U16:
                case FieldType.I16:
                    return offset + 2;
                case FieldType.U32:
                case FieldType.I32:
                case FieldType.F32:
                    return offset + 4;
                case FieldType.F64:
                case FieldType.Duration:
                case FieldType.Timer:
                case FieldType.Entity:
                    return offset + 8;
                case FieldType.Text:
                case FieldType.Ref:
                    return offset + 2 + BitConverter.ToUInt16(bytes, offset);
                case FieldType.List:
                    return StartOfItem(bytes, offset, BitConverter.ToUInt16(bytes, offset));
                case FieldType.Record:
                    for (int i = 0; i < Fields.Count; i++) offset = Fields[i].EndOf(bytes, offset);
                    return offset;
                default:
                    throw new InvalidDataException($"The field {Name} has a type that this client does not know.");
            }
        }

        internal int StartOfItem(byte[] bytes, int listOffset, int index)
        {
            int offset = listOffset + 2;
            for (int i = 0; i < index; i++) offset = Fields[0].EndOf(bytes, offset);
            return offset;
        }

        private Value Packed(ArraySegment<byte>? bytes) =>
            bytes.HasValue ? new Value(this, bytes.Value.Copy(), 0) : default(Value);
    }
}
