using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Tickwright;
using static Story;

internal static class Stories
{
    // A creature with id 7 on tile 4,5.
    private static readonly byte[] Arrival = { 0, 0, 1, 4, 5, 8, 7, 3, 0 };

    public static void RepeatOnlyWhatNeverRan()
    {
        ScriptedServer server = Playing();
        GameClient ada = server.Client;
        Task<Reply> taken = ada.LookAsync(), message = ada.Social.PrivateMessageAsync("Bram", "Hi"), missed = ada.WhoAsync();
        Expect(server.Heard(), "Look 1 | PrivateMessage 2 | Who 3");

        server.Drop();
        ada.HelpAsync();
        server.Pass(100);
        server.Welcome("second", lastRequest: 1);
        Expect(server.Heard(), "Resume first | Who 3 | Help 4");
        Expect($"{taken.IsCompleted} {message.Result.Reason}", "False connection-lost");
        server.Reply(1);
        server.Reply(3);
        Expect(taken.Result.Ok && missed.Result.Ok, true);
    }

    public static void RefuseActionsWhileOffline()
    {
        ScriptedServer server = Playing(new ClientOptions { QueueOffline = false });
        Task<Reply> missed = server.Client.LookAsync();
        server.Drop();
        Task<Reply> late = server.Client.WhoAsync();
        server.Pass(100);
        server.Welcome("second");
        Expect($"{server.Heard()}, {missed.Result.Reason}, {late.Result.Reason}", "Resume first, offline, offline");
    }

    public static void ComeBackFromAFailedHop()
    {
        ScriptedServer server = Playing();
        server.Goodbye("hop", "ws://south.test/play", "pass");
        Expect($"{server.Socket.Url} {server.Heard()}", "ws://south.test/play Ticket pass");
        server.Goodbye("world-full");
        Expect($"{server.Socket.Url} {server.Heard()}", "ws://north.test:7777/play Resume first");

        server.Welcome("second");
        server.NextState = SocketState.Connecting;
        server.Goodbye("hop", "ws://west.test/play", "pass");
        server.NextState = SocketState.Open;
        server.Pass(5000);
        server.Pass(0);
        Expect($"{server.Socket.Url} {server.Heard()}", "ws://north.test:7777/play Resume second");
    }

    public static void GiveUpOnASilentServer()
    {
        ScriptedServer server = Playing();
        server.Pass(10000);
        Expect(server.Heard(), "Ping 1");
        server.Reply(1);
        server.Pass(10000);
        server.Pass(29000);
        Expect(server.Client.Status, ClientStatus.Playing);

        server.NextState = SocketState.Closed;
        Task<Reply> look = server.Client.LookAsync();
        for (int second = 0; second < 120; second++) server.Pass(1000);
        Expect(server.Client.Status, ClientStatus.Connecting);
        for (int second = 0; second < 7; second++) server.Pass(1000);
        Expect($"{server.Client.Status} {look.Result.Reason}", "Closed connection-lost");
    }

    public static void TryForEverIfAskedTo()
    {
        ScriptedServer server = Playing(new ClientOptions { ReconnectFor = System.Threading.Timeout.InfiniteTimeSpan });
        server.NextState = SocketState.Closed;
        for (int minute = 0; minute < 60; minute++) server.Pass(60000);
        Expect(server.Client.Status, ClientStatus.Connecting);
    }

    public static void AcknowledgeAndResyncOnce()
    {
        var server = new ScriptedServer();
        server.Welcome("first", ackBytes: 1);
        server.Scene(0x1E933BC0, 0, 0, 1, 4, 5, 2 | 16, 7, 3, 10, 0);
        Expect($"{server.Heard()} {server.Client.Mismatches}", "Guest | Ack | Ack 0");
        server.Scene(1, 0, 0, 0, 0);
        server.Scene(1, 0, 0, 0, 0);
        Expect($"{server.Heard()} {server.Client.Mismatches}", "Resync | Ack | Ack 2");
    }

    public static void GlideBetweenTiles()
    {
        ScriptedServer server = Playing();
        server.Scene(0, Arrival);
        Thing goose = server.Client.Scene[0];
        var drawn = new List<MapPoint>();
        Action<int> draw = ms =>
        {
            server.Pass(ms);
            drawn.Add(goose.Position);
        };

        // It runs east and then south. The next step, east, comes a quarter of a tick early.
        server.Scene(0, 2, 0x82, 0xA4, 0, 0, 0);
        foreach (int ms in new[] { 0, 25, 25, 25 }) draw(ms);
        server.Scene(0, 1, 0xA2, 0, 0, 0);
        foreach (int ms in new[] { 0, 50, 500 }) draw(ms);
        Expect(drawn.Joined(), "4,5 | 4.5,5 | 5,5 | 5,5.5 | 5,5.5 | 5.5,5.75 | 6,6");

        server.Scene(0, Arrival);
        Expect($"{goose.PreviousTile} {goose.Position} {goose.IsMoving}", "6,6 4,5 False");
    }

    public static void KeepChunksThatComeBeforeTheirPlace()
    {
        ScriptedServer server = Playing();
        GameMap map = server.Client.Map;
        var heard = new List<string>();
        map.PlaceEntered += place => heard.Add(place.Key);
        map.ChunkLoaded += chunk => heard.Add($"{chunk.Origin} with {chunk.LayerCount}");

        // The third layer has one flipped tile, and then a run of 1,023 fives.
        server.Chunk("cave", 2, 0x82, 0x80, 0x80, 0x80, 0x10, 11, 0xFF, 0x07);
        server.Place("cave");
        TilePoint first = new TilePoint(32, 0), last = new TilePoint(39, 8);
        Expect($"{map.ValueAt(first, 2):X} {map.ValueAt(last, 2)} {map.ValueAt(last, 1)}", "80000001 5 0");
        Expect(new[] { 0, 39, 40 }.Select(x => map.IsBlocked(new TilePoint(x, 0))).Joined(), " | False | True");

        server.Place("hall");
        server.Place("cave");
        Expect($"{heard.Joined()}, {map.Chunks.Count}", "cave | 32,0 with 3 | hall | cave, 0");
    }

    public static void GoOnAfterAHandlerThrows()
    {
        ScriptedServer server = Playing();
        var heard = new List<string>();
        server.Client.Scene.ThingAdded += _ => throw new NotSupportedException();
        server.Client.Ticked += () => heard.Add("tick");
        try
        {
            server.Scene(0, Arrival);
        }
        catch (NotSupportedException)
        {
            heard.Add("thrown");
        }
        server.Pass(0);
        Expect($"{heard.Joined()} {server.Client.Scene.Count} {server.Client.Status}", "thrown | tick 1 Playing");
    }

    public static void SkipTheUnknownAndCloseOnTheUnreadable()
    {
        ScriptedServer server = Playing();
        server.Send((Tickwright.Wire.ServerBody)99, 0);
        Expect(server.Client.Status, ClientStatus.Playing);
        for (int length = 0; length < Arrival.Length - 1; length++)
        {
            server = Playing();
            server.Scene(0, new List<byte>(Arrival).GetRange(0, length).ToArray());
            Expect(server.Client.Farewell?.Reason, "bad-message");
        }
    }

    private static ScriptedServer Playing(ClientOptions options = null)
    {
        var server = new ScriptedServer(options);
        server.Welcome("first");
        server.Scene(0, 0, 0, 0, 0);
        server.Heard();
        return server;
    }
}
