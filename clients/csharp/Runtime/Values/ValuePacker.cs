using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace Tickwright
{
    /// <summary>
    /// Packs a request's values. One that does not fit is an <see cref="ArgumentException"/> that names it.
    /// </summary>
    internal sealed class ValuePacker
    {
        private const double LargestId = (1L << 53) - 1;

        private readonly MemoryStream bytes = new MemoryStream();
        private readonly BinaryWriter writer;
        private readonly bool skipsUnknownFields;

        private ValuePacker(bool skipsUnknownFields)
        {
            writer = new BinaryWriter(bytes);
            this.skipsUnknownFields = skipsUnknownFields;
        }

        /// <summary>
        /// An unknown field is a slip in a name that was typed, but in a generated type it was removed since.
        /// </summary>
        public static byte[] Pack(Layout layout, IReadOnlyDictionary<string, object> arguments, bool isGenerated)
        {
            var packer = new ValuePacker(isGenerated);
            packer.WriteRecord(layout.Record, arguments, layout.Record.Defaults, layout.Name);
            return packer.bytes.ToArray();
        }

        /// <summary>Packs a window's inputs: each key and then its value, both as text.</summary>
        public static byte[] PackInputs(IReadOnlyDictionary<string, object> inputs)
        {
            var packer = new ValuePacker(false);
            foreach (KeyValuePair<string, object> input in inputs.Where(each => each.Value != null))
            {
                packer.WriteText(input.Key, "A key");
                packer.WriteText(Convert.ToString(input.Value, CultureInfo.InvariantCulture), input.Key);
            }
            return packer.bytes.ToArray();
        }

        private void Write(Field field, object value, Value fallback, string path)
        {
            if (value == null)
            {
                if (!fallback.Exists) throw Unfit(path, "given");
                ArraySegment<byte> packed = fallback.Packed;
                writer.Write(packed.Array, packed.Offset, packed.Count);
                return;
            }

            switch (field.Type)
            {
                case FieldType.U8: writer.Write((byte)Whole(value, byte.MinValue, byte.MaxValue, path)); break;
                case FieldType.U16: writer.Write((ushort)Whole(value, ushort.MinValue, ushort.MaxValue, path)); break;
                case FieldType.U32: writer.Write((uint)Whole(value, uint.MinValue, uint.MaxValue, path)); break;
                case FieldType.I8: writer.Write((sbyte)Whole(value, sbyte.MinValue, sbyte.MaxValue, path)); break;
                case FieldType.I16: writer.Write((short)Whole(value, short.MinValue, short.MaxValue, path)); break;
                case FieldType.I32: writer.Write((int)Whole(value, int.MinValue, int.MaxValue, path)); break;
                case FieldType.F32: writer.Write((float)Number(value, path)); break;
                case FieldType.Bool: writer.Write(value as bool? ?? throw Unfit(path, "true or false")); break;
                case FieldType.Enum: WriteWord(field, value, path); break;
                case FieldType.Text:
                case FieldType.Ref: WriteText(value as string ?? throw Unfit(path, "text"), path); break;
                case FieldType.Entity:
                    writer.Write(value is GameEntity entity ? entity.Id : (ulong)Whole(value, 0, LargestId, path));
                    break;
                case FieldType.List: WriteList(field, value, path); break;
                case FieldType.Record: WriteRecord(field, Arguments(value, path), fallback, path); break;
                default: writer.Write(value is TimeSpan time ? time.TotalMilliseconds : Number(value, path)); break;
            }
        }

        private void WriteRecord(Field record, IReadOnlyDictionary<string, object> arguments, Value defaults, string path)
        {
            string unknown = arguments.Keys.FirstOrDefault(name => record.Fields.All(field => field.Name != name));
            if (unknown != null && !skipsUnknownFields) throw new ArgumentException($"{path} has no field \"{unknown}\".");

            foreach (Field field in record.Fields)
            {
                arguments.TryGetValue(field.Name, out object value);
                Write(field, value, defaults[field.Name], $"{path}.{field.Name}");
            }
        }

        private void WriteList(Field list, object value, string path)
        {
            var sequence = value is string ? null : value as IEnumerable;
            List<object> items = sequence?.Cast<object>().Take(list.MaxCount + 1).ToList();
            if (items == null || items.Count > list.MaxCount) throw Unfit(path, $"a list of at most {list.MaxCount} items");

            Field item = list.Fields[0];
            writer.Write((ushort)items.Count);
            for (int i = 0; i < items.Count; i++) Write(item, items[i], item.Defaults, $"{path}[{i}]");
        }

        private void WriteWord(Field field, object word, string path)
        {
            int index = field.Words.ToList().IndexOf(word as string);
            if (index < 0) throw Unfit(path, $"one of {string.Join(", ", field.Words)}");
            writer.Write((byte)index);
        }

        private void WriteText(string text, string path)
        {
            byte[] encoded = Encoding.UTF8.GetBytes(text);
            if (encoded.Length > ushort.MaxValue) throw Unfit(path, $"at most {ushort.MaxValue} bytes long");
            writer.Write((ushort)encoded.Length);
            writer.Write(encoded);
        }

        private static IReadOnlyDictionary<string, object> Arguments(object value, string path) =>
            (value as IArguments)?.ToArguments()
            ?? value as IReadOnlyDictionary<string, object>
            ?? throw Unfit(path, "a dictionary of its fields");

        private static double Number(object value, string path)
        {
            TypeCode type = Convert.GetTypeCode(value);
            if (type < TypeCode.SByte || type > TypeCode.Decimal) throw Unfit(path, "a number");
            return Convert.ToDouble(value, CultureInfo.InvariantCulture);
        }

        private static double Whole(object value, double least, double most, string path)
        {
            double number = Number(value, path);
            if (number >= least && number <= most && number == Math.Floor(number)) return number;
            throw Unfit(path, $"a whole number from {(long)least} to {(long)most}");
        }

        private static ArgumentException Unfit(string path, string wanted) =>
            new ArgumentException($"{path} must be {wanted}.");
    }
}
