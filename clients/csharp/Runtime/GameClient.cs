using System;
using System.Collections.Generic;

namespace Tickwright
{
    /// <summary>
    /// One player's connection to a game. It keeps a checked copy of what the player sees, reconnects by itself, and stays
    /// within the server's limits.
    /// </summary>
    /// <remarks>
    /// Call <see cref="Poll"/> once a frame, and use the client from that thread alone. Its state changes, its events are
    /// raised and its tasks complete within that call, after a whole tick is applied.
    /// </remarks>
    public sealed partial class GameClient : IDisposable
    {
        private readonly EventQueue queue = new EventQueue();
        private readonly MessageReader reader = new MessageReader();
        private readonly Connection connection;
        private readonly RequestQueue requests;
        private readonly Replica replica;
        private bool isPolling;

        /// <summary>Makes a client, which connects at its first <see cref="Poll"/>.</summary>
        /// <param name="address">Such as ws://127.0.0.1:7777/play, or the http:// address that the server prints.</param>
        /// <param name="login">Who is coming in.</param>
        /// <param name="options">Null takes the defaults.</param>
        /// <exception cref="ArgumentException">The address is not one.</exception>
        public GameClient(string address, Login login, ClientOptions options = null)
        {
            if (login == null) throw new ArgumentNullException(nameof(login));
            if (!Addresses.TryParse(address, out Uri url))
            {
                throw new ArgumentException($"\"{address}\" is not an address like ws://127.0.0.1:7777/play.", nameof(address));
            }
            options = options ?? new ClientOptions();

            Clock = new GameClock(options.ReadTime);
            Events = new GameEvents(queue);
            connection = new Connection(url, login, options, Clock);
            requests = new RequestQueue(connection, queue, Events, Clock, options.QueueOffline);
            replica = new Replica(queue, Clock, Events, requests);
            Social = new SocialService(queue, requests);

            connection.Dropped += OnDropped;
            connection.Ended += OnEnded;
            replica.SurroundingsChanged += () => queue.Post(SurroundingsChanged);
        }

        /// <summary>The first scene is in. It comes again after a reconnection, a reload or a hop.</summary>
        public event Action Ready;

        /// <summary>A tick was applied. A tick in which nothing happened is not sent.</summary>
        public event Action Ticked;

        /// <summary><see cref="WorldEntity"/> or <see cref="PlaceEntity"/> changed.</summary>
        public event Action SurroundingsChanged;

        /// <summary>The world stands still until it can be saved. The argument is the sentence that says so.</summary>
        public event Action<string> Paused;

        /// <summary>The world goes on after a pause.</summary>
        public event Action Unpaused;

        /// <summary>The socket went, and another will be tried.</summary>
        public event Action<Farewell> Disconnected;

        /// <summary>
        /// The client has ended for good: the login was refused, the player left, or the server stayed away.
        /// </summary>
        public event Action<Farewell> Closed;

        /// <summary>How far the client has come.</summary>
        public ClientStatus Status { get; private set; }

        /// <summary>What the server said when it last let the player in, or null before then.</summary>
        public Session Session => connection.Session;

        /// <summary>Why the client closed, or null while it has not.</summary>
        public Farewell Farewell => connection.Farewell;

        /// <summary>
        /// The player's own thing, with the components that only its owner sees. It is null before the first scene.
        /// </summary>
        public Thing Self => replica.Self;

        /// <summary>What is in view.</summary>
        public GameScene Scene => replica.Scene;

        /// <summary>The player's place, and its tiles.</summary>
        public GameMap Map => replica.Map;

        /// <summary>The tiles that the player is yet to walk, the next first.</summary>
        public IReadOnlyList<TilePoint> Route => replica.Route.Tiles;

        /// <summary>What the player carries.</summary>
        public Pack Pack => replica.Pack;

        /// <summary>The open window and the panels.</summary>
        public OpenWindows Windows => replica.Windows;

        /// <summary>Sentences to show, and the game's events.</summary>
        public GameEvents Events { get; }

        /// <summary>Friends, private messages and channels.</summary>
        public SocialService Social { get; }

        /// <summary>The server's ticks.</summary>
        public GameClock Clock { get; }

        /// <summary>The game's layouts, or null before the player is let in.</summary>
        public Catalogue Catalogue => replica.Catalogue;

        /// <summary>It has the components of the whole world. It is null if the player is shown none.</summary>
        public GameEntity WorldEntity => replica.WorldEntity;

        /// <summary>It has the components of the player's place. It is null if the player is shown none.</summary>
        public GameEntity PlaceEntity => replica.PlaceEntity;

        /// <summary>The game's worlds, as of the last <see cref="ListWorldsAsync"/>.</summary>
        public IReadOnlyList<WorldListing> Worlds { get; private set; } = Array.Empty<WorldListing>();

        /// <summary>How many ticks have failed their checksum. The client then asks for the scene afresh.</summary>
        public int Mismatches { get; private set; }

        /// <summary>
        /// Finds a thing in view, or an item that is carried or in the open container. Returns null if there is none.
        /// </summary>
        public GameEntity Find(ulong id) => replica.Find(id);

        /// <summary>
        /// Applies what has arrived, raises its events, and sends what is due. It never blocks. An exception from a handler
        /// comes out of it, and the next call goes on from there.
        /// </summary>
        public void Poll()
        {
            if (isPolling) throw new InvalidOperationException("Poll cannot be called from one of its own handlers.");
            isPolling = true;
            try
            {
                Clock.StartPoll();
                queue.Raise();
                while (connection.TryReceive(out ArraySegment<byte> message))
                {
                    Receive(message);
                    queue.Raise();
                }
                SendWhatIsDue();
                queue.Raise();
            }
            finally
            {
                isPolling = false;
            }
        }

        /// <summary>
        /// Drops the socket without logging out. Requests that are waiting end with the reason <c>closed</c>.
        /// </summary>
        public void Dispose()
        {
            connection.End(new Farewell("closed", "The connection is closed."));
            if (!isPolling) queue.Raise();
        }

        private void SendWhatIsDue()
        {
            requests.Transmit();
            if (!connection.IsPingDue) return;
            connection.NotePing();
            requests.Ping();
        }

        private void OnDropped(Farewell farewell)
        {
            Status = ClientStatus.Connecting;
            reader.ReleaseTick();
            queue.Post(Disconnected, farewell);
        }

        private void OnEnded(Farewell farewell)
        {
            Status = ClientStatus.Closed;
            requests.Abandon(farewell);
            queue.Post(Closed, farewell);
        }
    }
}
