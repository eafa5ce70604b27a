using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>The fields of a component or an event, by name: <c>thing["Health"]["current"].AsInt()</c>.</summary>
    public readonly struct Values
    {
        // A component comes as two records when some fields are public and others are for its owner.
        private readonly Value first;
        private readonly Value second;

        internal Values(Value first, Value second = default(Value))
        {
            this.first = first;
            this.second = second;
        }

        /// <summary>Whether the thing has this component, as far as the player is shown.</summary>
        public bool Exists => first.Exists || second.Exists;

        /// <summary>The value of every field that the player is shown.</summary>
        public IEnumerable<Value> All
        {
            get
            {
                foreach (Value record in new[] { first, second })
                {
                    if (!record.Exists) continue;
                    foreach (Field member in record.Field.Fields) yield return record[member.Name];
                }
            }
        }

        /// <summary>A field, by the name in its schema.</summary>
        public Value this[string name]
        {
            get
            {
                Value value = first[name];
                return value.Exists ? value : second[name];
            }
        }
    }
}
