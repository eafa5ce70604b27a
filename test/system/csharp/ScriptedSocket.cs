using System;
using System.Collections.Generic;
using System.Linq;
using Tickwright;

internal sealed class ScriptedSocket : ISocket
{
    public Uri Url { get; set; }
    public Queue<byte[]> Incoming { get; } = new Queue<byte[]>();
    public List<byte[]> Sent { get; } = new List<byte[]>();
    public SocketState State { get; set; } = SocketState.Open;
    public string Error => null;

    public bool TryReceive(out ArraySegment<byte> message)
    {
        bool hasCome = Incoming.Count > 0;
        message = hasCome ? new ArraySegment<byte>(Incoming.Dequeue()) : default(ArraySegment<byte>);
        return hasCome;
    }

    public void Send(ArraySegment<byte> message) => Sent.Add(message.ToArray());

    public void Dispose() => State = SocketState.Closed;
}
