using System;
using System.Collections.Generic;
using System.Linq;
using FlatBuffers;
using Google.FlatBuffers;
using Tickwright;
using Wire = Tickwright.Wire;

// Plays the server's part for one client, on a stepped clock. A tick is 100 ms.
internal sealed class ScriptedServer
{
    private readonly FlatBufferBuilder builder = new FlatBufferBuilder(256);
    private TimeSpan now;

    public ScriptedServer(ClientOptions options = null)
    {
        options = options ?? new ClientOptions();
        options.ReadTime = () => now;
        options.OpenSocket = url => Socket = new ScriptedSocket { Url = url, State = NextState };
        Client = new GameClient("http://north.test:7777", Login.Guest("Ada"), options);
        Client.Poll();
    }

    public GameClient Client { get; }
    public ScriptedSocket Socket { get; private set; }
    public SocketState NextState { get; set; } = SocketState.Open;

    // What the client has sent on this socket since the last call.
    public string Heard()
    {
        string heard = Socket.Sent.Select(Describe).Joined();
        Socket.Sent.Clear();
        return heard;
    }

    public void Pass(int ms)
    {
        now += TimeSpan.FromMilliseconds(ms);
        Client.Poll();
    }

    public void Drop()
    {
        Socket.State = SocketState.Closed;
        Client.Poll();
    }

    public void Welcome(string token, uint lastRequest = 0, uint ackBytes = 16384) => Send(Wire.ServerBody.Welcome, Wire.Welcome.CreateWelcome(
        builder, 2, builder.CreateString("north"), builder.CreateString("Ada"), 100, ackBytes, 50, builder.CreateString(token), lastRequest).Value);

    public void Goodbye(string reason, string url = "", string ticket = "") => Send(Wire.ServerBody.Goodbye, Wire.Goodbye.CreateGoodbye(
        builder, builder.CreateString(reason), default(StringOffset), builder.CreateString(url), builder.CreateString(ticket)).Value);

    public void Reply(uint id)
    {
        var replies = Wire.Social.CreateRepliesVector(builder, new[] { Wire.Reply.CreateReply(builder, id, builder.CreateString("ok")) });
        Send(Wire.ServerBody.Social, Wire.Social.CreateSocial(builder, repliesOffset: replies).Value);
    }

    public void Chunk(string place, ushort firstLayer, params byte[] tiles) => Send(Wire.ServerBody.Chunk, Wire.Chunk.CreateChunk(
        builder, builder.CreateString(place), 32, 0, default(VectorOffset), firstLayer, Wire.Chunk.CreateTilesVector(builder, tiles)).Value);

    public void Place(string key) => Send(Wire.ServerBody.Personal, Wire.Personal.CreatePersonal(
        builder, false, Wire.Place.CreatePlace(builder, builder.CreateString(key), width: 40, height: 9)).Value);

    public void Scene(uint checksum, params byte[] changes)
    {
        VectorOffset vector = Wire.Scene.CreateChangesVector(builder, changes);
        Wire.Scene.StartScene(builder);
        Wire.Scene.AddView(builder, Wire.Bounds.CreateBounds(builder, 0, 0, 39, 39));
        Wire.Scene.AddChecksum(builder, checksum);
        Wire.Scene.AddChanges(builder, vector);
        Send(Wire.ServerBody.Scene, Wire.Scene.EndScene(builder).Value);
    }

    public void Send(Wire.ServerBody type, int body)
    {
        builder.Finish(Wire.ServerMessage.CreateServerMessage(builder, 1, true, type, body).Value);
        Socket.Incoming.Enqueue(builder.SizedByteArray());
        builder.Clear();
        Client.Poll();
    }

    private static string Describe(byte[] bytes)
    {
        var message = Wire.ClientMessage.GetRootAsClientMessage(new ByteBuffer(bytes));
        switch (message.BodyType)
        {
            case Wire.ClientBody.Hello: return $"{message.BodyAsHello().Entry} {message.BodyAsHello().Secret}".Trim();
            case Wire.ClientBody.Request: return $"{message.BodyAsRequest().Verb} {message.BodyAsRequest().Id}";
            default: return message.BodyType.ToString();
        }
    }
}
