using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Tickwright
{
    // A game's own requests, and the menus that mix them with the protocol's verbs.
    public sealed partial class GameClient
    {
        private static readonly Dictionary<string, Wire.Verb> MenuVerbs = new[]
        {
            Wire.Verb.Examine, Wire.Verb.Get, Wire.Verb.Drop, Wire.Verb.Junk, Wire.Verb.Read, Wire.Verb.Use,
            Wire.Verb.Open, Wire.Verb.Close, Wire.Verb.Lock, Wire.Verb.Unlock, Wire.Verb.Hold, Wire.Verb.Wear,
            Wire.Verb.Wield, Wire.Verb.Remove, Wire.Verb.Attack, Wire.Verb.Talk, Wire.Verb.Trade,
        }.ToDictionary(verb => Words.Of(verb));

        /// <summary>Makes one of the game's own requests, by its generated type.</summary>
        /// <param name="request">A field that is null, or that the type lacks, takes the server's default.</param>
        /// <param name="target">Its target, or the thing to walk up to first.</param>
        public Task<Reply> SendAsync(IRequest request, GameEntity target = null)
        {
            if (request == null) throw new ArgumentNullException(nameof(request));
            return SendCustom(request.SchemaName, request.ToArguments(), target, isGenerated: true);
        }

        /// <summary>Makes one of the game's own requests, by the name in its schema.</summary>
        /// <param name="name">One of <see cref="Tickwright.Catalogue.Requests"/>.</param>
        /// <param name="arguments">Its fields by name. An enum is its word, and a record a dictionary like this one.</param>
        /// <param name="target">Its target, or the thing to walk up to first.</param>
        public Task<Reply> SendAsync(
            string name, IReadOnlyDictionary<string, object> arguments = null, GameEntity target = null) =>
            SendCustom(name, Request.Snapshot(arguments), target, isGenerated: false);

        /// <summary>
        /// Does one of a thing's <see cref="Archetype.Verbs"/>. A request's fields take their defaults.
        /// </summary>
        public Task<Reply> PerformAsync(string verb, GameEntity thing)
        {
            if (thing == null) throw new ArgumentNullException(nameof(thing));
            return MenuVerbs.TryGetValue(verb, out Wire.Verb known) ? Send(known, thing) : SendAsync(verb, null, thing);
        }

        private Task<Reply> SendCustom(
            string name, IReadOnlyDictionary<string, object> arguments, GameEntity target, bool isGenerated) =>
            requests.Add(new Request(Wire.Verb.Custom)
            {
                Name = name,
                Thing = target?.Id ?? 0,
                Pack = catalogue => ValuePacker.Pack(catalogue.FindRequest(name), arguments, isGenerated),
            });
    }
}
