namespace Tickwright
{
    /// <summary>Who is coming in, and their proof.</summary>
    public sealed class Login
    {
        private Login(Wire.Entry entry, string name, string secret)
        {
            Entry = entry;
            Name = name;
            Secret = secret;
        }

        internal Wire.Entry Entry { get; }

        internal string Name { get; }

        internal string Secret { get; }

        /// <summary>Plays without an account, where the server allows it.</summary>
        public static Login Guest(string name) => new Login(Wire.Entry.Guest, name, null);

        /// <summary>Logs in to an account.</summary>
        public static Login Account(string name, string password) => new Login(Wire.Entry.LogIn, name, password);

        /// <summary>Makes an account. It is refused if the name is taken.</summary>
        public static Login Register(string name, string password) => new Login(Wire.Entry.Register, name, password);

        /// <summary>Comes back with an earlier <see cref="Session.Token"/>.</summary>
        public static Login Resume(string name, string token) => new Login(Wire.Entry.Resume, name, token);

        /// <summary>Gives a proof to the game's own identity provider.</summary>
        public static Login Identity(string proof, string name = null) => new Login(Wire.Entry.Identity, name, proof);

        internal static Login Ticket(string name, string ticket) => new Login(Wire.Entry.Ticket, name, ticket);
    }
}
