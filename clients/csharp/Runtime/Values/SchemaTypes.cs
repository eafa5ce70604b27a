using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>A generated type that is filled in from the server's values, field by field and by name.</summary>
    public interface IReadable
    {
        /// <summary>The name in its schema.</summary>
        string SchemaName { get; }

        /// <summary>Sets every field. One that the server lacks takes its default.</summary>
        void Read(Values values);
    }

    /// <summary>A generated component, for <see cref="GameEntity.TryGet{T}"/>.</summary>
    public interface IComponent : IReadable { }

    /// <summary>A generated event, for <see cref="GameEvents.On{T}"/>.</summary>
    public interface IEvent : IReadable { }

    /// <summary>A generated request, or a record within one.</summary>
    public interface IArguments
    {
        /// <summary>Its fields by name. One that is null takes the server's default.</summary>
        IReadOnlyDictionary<string, object> ToArguments();
    }

    /// <summary>A generated request, for <see cref="GameClient.SendAsync(IRequest, GameEntity)"/>.</summary>
    public interface IRequest : IArguments
    {
        /// <summary>The name in its schema.</summary>
        string SchemaName { get; }
    }
}
