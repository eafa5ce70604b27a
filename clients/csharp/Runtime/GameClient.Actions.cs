using System;
using System.Threading.Tasks;

namespace Tickwright
{
    // A method for each of the protocol's verbs. The player walks up to a thing first, if need be.
    public sealed partial class GameClient
    {
        /// <summary>Does a line as a player would type it.</summary>
        public Task<Reply> CommandAsync(string line) => Send(Wire.Verb.Command, line);

        /// <summary>Walks to a tile, and takes any exit on it. The reply comes on arrival.</summary>
        public Task<Reply> WalkAsync(int x, int y, bool run = false) =>
            requests.Add(new Request(Wire.Verb.Walk) { X = x, Y = y, Run = run });

        /// <summary>Takes an exit, or one step on a map, in a direction such as <c>north</c>.</summary>
        public Task<Reply> GoAsync(string direction) => Send(Wire.Verb.Go, direction);

        /// <summary>Describes the place in lines.</summary>
        public Task<Reply> LookAsync() => Send(Wire.Verb.Look);

        /// <summary>Lists the pack in lines.</summary>
        public Task<Reply> ListInventoryAsync() => Send(Wire.Verb.Inventory);

        /// <summary>Lists who is playing, in lines.</summary>
        public Task<Reply> WhoAsync() => Send(Wire.Verb.Who);

        /// <summary>Explains a command, or lists them all.</summary>
        public Task<Reply> HelpAsync(string topic = null) => Send(Wire.Verb.Help, topic);

        /// <summary>Describes a thing in lines.</summary>
        public Task<Reply> ExamineAsync(GameEntity thing) => Send(Wire.Verb.Examine, thing);

        /// <summary>Reads what is written on a thing.</summary>
        public Task<Reply> ReadAsync(GameEntity thing) => Send(Wire.Verb.Read, thing);

        /// <summary>Picks up some of a pile, or with no amount all of it.</summary>
        public Task<Reply> GetAsync(GameEntity thing, long? amount = null) =>
            Send(Wire.Verb.Get, thing, amount: amount);

        /// <summary>Drops some of an item, or with no amount all of it.</summary>
        public Task<Reply> DropAsync(GameEntity thing, long? amount = null) =>
            Send(Wire.Verb.Drop, thing, amount: amount);

        /// <summary>Destroys some of an item, or with no amount all of it.</summary>
        public Task<Reply> JunkAsync(GameEntity thing, long? amount = null) =>
            Send(Wire.Verb.Junk, thing, amount: amount);

        /// <summary>Puts an item in a container.</summary>
        public Task<Reply> PutAsync(GameEntity thing, GameEntity container, long? amount = null) =>
            Send(Wire.Verb.Put, thing, IdOf(container), amount);

        /// <summary>Takes an item out of a container.</summary>
        public Task<Reply> TakeAsync(GameEntity thing, GameEntity container, long? amount = null) =>
            Send(Wire.Verb.Take, thing, IdOf(container), amount);

        /// <summary>Uses a thing.</summary>
        public Task<Reply> UseAsync(GameEntity thing) => Send(Wire.Verb.Use, thing);

        /// <summary>Uses one thing on another.</summary>
        public Task<Reply> UseAsync(GameEntity thing, GameEntity on) => Send(Wire.Verb.Use, thing, IdOf(on));

        /// <summary>Opens a door or a container.</summary>
        public Task<Reply> OpenAsync(GameEntity thing) => Send(Wire.Verb.Open, thing);

        /// <summary>Shuts a door or a container.</summary>
        public Task<Reply> CloseAsync(GameEntity thing) => Send(Wire.Verb.Close, thing);

        /// <summary>Locks a door or a container.</summary>
        public Task<Reply> LockAsync(GameEntity thing) => Send(Wire.Verb.Lock, thing);

        /// <summary>Unlocks a door or a container.</summary>
        public Task<Reply> UnlockAsync(GameEntity thing) => Send(Wire.Verb.Unlock, thing);

        /// <summary>Holds an item.</summary>
        public Task<Reply> HoldAsync(GameEntity thing) => Send(Wire.Verb.Hold, thing);

        /// <summary>Wears an item.</summary>
        public Task<Reply> WearAsync(GameEntity thing) => Send(Wire.Verb.Wear, thing);

        /// <summary>Wields an item.</summary>
        public Task<Reply> WieldAsync(GameEntity thing) => Send(Wire.Verb.Wield, thing);

        /// <summary>Stops holding, wearing or wielding an item.</summary>
        public Task<Reply> RemoveAsync(GameEntity thing) => Send(Wire.Verb.Remove, thing);

        /// <summary>Starts a fight.</summary>
        public Task<Reply> AttackAsync(GameEntity creature) => Send(Wire.Verb.Attack, creature);

        /// <summary>Starts a dialogue, which opens as a window.</summary>
        public Task<Reply> TalkAsync(GameEntity creature) => Send(Wire.Verb.Talk, creature);

        /// <summary>Asks a player to trade, or agrees to.</summary>
        public Task<Reply> TradeAsync(GameEntity player) => Send(Wire.Verb.Trade, player);

        /// <summary>Offers an item in the open trade. An amount of 0 withdraws it.</summary>
        public Task<Reply> OfferAsync(GameEntity thing, long? amount = null) =>
            Send(Wire.Verb.Offer, thing, amount: amount);

        /// <summary>Speaks to those nearby.</summary>
        public Task<Reply> SayAsync(string text) => Send(Wire.Verb.Say, text);

        /// <summary>Speaks to those further off too.</summary>
        public Task<Reply> ShoutAsync(string text) => Send(Wire.Verb.Shout, text);

        /// <summary>Speaks to one creature.</summary>
        public Task<Reply> TellAsync(GameEntity creature, string text) =>
            requests.Add(new Request(Wire.Verb.Tell) { Thing = IdOf(creature), Text = text });

        /// <summary>Speaks to one creature, so that no other hears the words.</summary>
        public Task<Reply> WhisperAsync(GameEntity creature, string text) =>
            requests.Add(new Request(Wire.Verb.Whisper) { Thing = IdOf(creature), Text = text });

        /// <summary>Fills in <see cref="Worlds"/>.</summary>
        public Task<Reply> ListWorldsAsync() => Send(Wire.Verb.ListWorlds);

        /// <summary>
        /// Goes to another world. The reply comes when this one lets go, and <see cref="Ready"/> follows.
        /// </summary>
        public Task<Reply> HopAsync(string world) => requests.Add(new Request(Wire.Verb.Hop) { Name = world });

        /// <summary>Sets <see cref="Clock"/>. It is answered at once, even by a paused world.</summary>
        public Task<Reply> PingAsync() => Send(Wire.Verb.Ping);

        /// <summary>Leaves the game. The reply comes once the character is saved.</summary>
        public Task<Reply> LogoutAsync() => Send(Wire.Verb.Logout);

        private Task<Reply> Send(Wire.Verb verb, string text = null) => requests.Add(new Request(verb) { Text = text });

        private Task<Reply> Send(Wire.Verb verb, GameEntity thing, ulong other = 0, long? amount = null) =>
            requests.Add(new Request(verb) { Thing = IdOf(thing), Other = other, Amount = amount });

        private static ulong IdOf(GameEntity thing) => thing?.Id ?? throw new ArgumentNullException(nameof(thing));
    }
}
