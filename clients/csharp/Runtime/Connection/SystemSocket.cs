using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace Tickwright
{
    /// <summary>
    /// The usual socket, on <see cref="ClientWebSocket"/>. It reads on the thread pool, so it answers the server's pings
    /// during a long frame. It is the only part of the client that WebGL cannot run.
    /// </summary>
    public sealed class SystemSocket : ISocket
    {
        private const int ReadBytes = 16 * 1024;
        private const int LongestMessageBytes = 16 * 1024 * 1024;

        private readonly ClientWebSocket socket = new ClientWebSocket();
        private readonly CancellationTokenSource disposal = new CancellationTokenSource();
        private readonly ConcurrentQueue<MemoryStream> received = new ConcurrentQueue<MemoryStream>();
        private readonly ConcurrentQueue<MemoryStream> spare = new ConcurrentQueue<MemoryStream>();
        private MemoryStream lent;
        private Task sending = Task.CompletedTask;
        private volatile SocketState state;

        /// <summary>Starts to connect.</summary>
        /// <param name="url">A ws:// or wss:// address.</param>
        /// <param name="configure">Sets options of its own, such as a proxy.</param>
        public SystemSocket(Uri url, Action<ClientWebSocketOptions> configure = null)
        {
            configure?.Invoke(socket.Options);
            Task.Run(() => RunAsync(url));
        }

        /// <inheritdoc/>
        public SocketState State => state;

        /// <inheritdoc/>
        public string Error { get; private set; }

        /// <inheritdoc/>
        public bool TryReceive(out ArraySegment<byte> message)
        {
            if (lent != null) spare.Enqueue(lent);
            bool hasCome = received.TryDequeue(out lent);
            message = hasCome ? new ArraySegment<byte>(lent.GetBuffer(), 0, (int)lent.Length) : Vectors.NoBytes;
            return hasCome;
        }

        /// <inheritdoc/>
        public void Send(ArraySegment<byte> message) => sending = SendAfterAsync(sending, message.Copy());

        /// <inheritdoc/>
        public void Dispose()
        {
            disposal.Cancel();
            socket.Dispose();
        }

        private async Task RunAsync(Uri url)
        {
            try
            {
                await socket.ConnectAsync(url, disposal.Token).ConfigureAwait(false);
                state = SocketState.Open;
                await ReceiveAllAsync().ConfigureAwait(false);
            }
            catch (Exception failure)
            {
                Error = failure.GetBaseException().Message;
            }
            state = SocketState.Closed;
        }

        private async Task ReceiveAllAsync()
        {
            var buffer = new ArraySegment<byte>(new byte[ReadBytes]);
            while (true)
            {
                if (!spare.TryDequeue(out MemoryStream message)) message = new MemoryStream();
                message.SetLength(0);
                WebSocketReceiveResult part;
                do
                {
                    // Dispose ends the wait. A token would cost an allocation for each message.
                    part = await socket.ReceiveAsync(buffer, CancellationToken.None).ConfigureAwait(false);
                    if (part.MessageType == WebSocketMessageType.Close) return;
                    message.Write(buffer.Array, 0, part.Count);
                    if (message.Length > LongestMessageBytes) throw new InvalidDataException("a message is over 16 MiB");
                } while (!part.EndOfMessage);
                received.Enqueue(message);
            }
        }

        private async Task SendAfterAsync(Task earlier, byte[] message)
        {
            await earlier.ConfigureAwait(false);
            try
            {
                var bytes = new ArraySegment<byte>(message);
                await socket.SendAsync(bytes, WebSocketMessageType.Binary, true, CancellationToken.None).ConfigureAwait(false);
            }
            catch (Exception)
            {
                // Reading meets the same failure, and reports it after any Goodbye that came first.
            }
        }
    }
}
