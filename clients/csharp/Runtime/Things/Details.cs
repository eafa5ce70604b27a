using System;
using System.Collections.Generic;
using System.IO;

namespace Tickwright
{
    /// <summary>Packed components: a run of entries, each a layout's index and then its values.</summary>
    internal readonly struct Details
    {
        public const int EquipmentLayout = 0;

        /// <summary>With this bit in its index, an entry has no values and takes the layout away.</summary>
        private const int Absent = 0x8000;

        private readonly Catalogue catalogue;
        private readonly byte[] bytes;

        /// <summary>Checks the bytes now, so that no later read by the game can fail.</summary>
        public Details(Catalogue catalogue, ArraySegment<byte> sent)
        {
            this.catalogue = catalogue;
            bytes = sent.Copy();
            int end = 0;
            while (end < bytes.Length) end = EndOfEntry(end);
            if (end > bytes.Length) throw new InvalidDataException("A thing's details do not fit their layouts.");
        }

        private int Length => bytes?.Length ?? 0;

        public bool Matches(Catalogue other, ArraySegment<byte> sent) => catalogue == other && sent.Matches(bytes);

        /// <summary>Returns this layout's record, or <paramref name="beneath"/> if no entry speaks of it.</summary>
        public Value Overlay(int layout, Value beneath)
        {
            for (int entry = 0; entry < Length; entry = EndOfEntry(entry))
            {
                if (IndexAt(entry) == layout) return RecordAt(entry);
                if (IndexAt(entry) == (layout | Absent)) return default(Value);
            }
            return beneath;
        }

        /// <summary>Returns null if there is none.</summary>
        public IReadOnlyList<Equipment> ReadEquipment()
        {
            List<Equipment> equipment = null;
            for (int entry = 0; entry < Length; entry = EndOfEntry(entry))
            {
                if (IndexAt(entry) != EquipmentLayout) continue;
                Value record = RecordAt(entry);
                Archetype archetype = catalogue.ArchetypeAt((uint)record["archetype"].AsLong());
                ArraySegment<byte> use = record["use"].Packed;
                equipment = equipment ?? new List<Equipment>();
                equipment.Add(new Equipment(archetype, (ItemUse)use.Array[use.Offset]));
            }
            return equipment;
        }

        private int IndexAt(int entry) => BitConverter.ToUInt16(bytes, entry);

        private Value RecordAt(int entry) => new Value(catalogue.Components[IndexAt(entry)].Record, bytes, entry + 2);

        private int EndOfEntry(int entry)
        {
            int index = IndexAt(entry);
            return (index & Absent) != 0 ? entry + 2 : catalogue.Components[index].Record.EndOf(bytes, entry + 2);
        }
    }
}
