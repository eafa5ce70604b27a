namespace Tickwright
{
    /// <summary>Something that happened, such as speech, a blow, or one of the game's own events.</summary>
    public sealed class GameEvent
    {
        internal GameEvent(string name, Values values, GameEntity actor, GameEntity target, string sentence)
        {
            Name = name;
            Values = values;
            Actor = actor;
            Target = target;
            Sentence = sentence;
        }

        /// <summary>The name in its schema.</summary>
        public string Name { get; }

        /// <summary>Its fields, by name.</summary>
        public Values Values { get; }

        /// <summary>Who did it, or null if there is none that the player knows of.</summary>
        public GameEntity Actor { get; }

        /// <summary>Whom it was done to, or null.</summary>
        public GameEntity Target { get; }

        /// <summary>How a bystander is told of it. It may be empty.</summary>
        public string Sentence { get; }

        /// <summary>Reads it as a generated type. Returns false if it is another kind of event.</summary>
        public bool TryGet<T>(out T fields) where T : struct, IEvent
        {
            fields = default(T);
            if (fields.SchemaName != Name) return false;
            fields.Read(Values);
            return true;
        }
    }
}
