using System;

namespace Tickwright
{
    /// <summary>How far a socket has come.</summary>
    public enum SocketState
    {
        /// <summary>It is not open yet.</summary>
        Connecting,
        /// <summary>It carries messages.</summary>
        Open,
        /// <summary>
        /// It failed to open, or has closed. Messages that came before may still wait to be received.
        /// </summary>
        Closed,
    }

    /// <summary>
    /// A WebSocket that carries binary messages. The client calls it only from the thread that polls. No member may block
    /// or throw: a socket that fails is <see cref="SocketState.Closed"/>.
    /// </summary>
    public interface ISocket : IDisposable
    {
        /// <summary>How far it has come.</summary>
        SocketState State { get; }

        /// <summary>Why it closed, or null if that is not known.</summary>
        string Error { get; }

        /// <summary>
        /// Takes the next whole message, if one has come. Its bytes need only last until the next call.
        /// </summary>
        bool TryReceive(out ArraySegment<byte> message);

        /// <summary>Sends a message after those before it. Its bytes are reused once this returns.</summary>
        void Send(ArraySegment<byte> message);
    }
}
