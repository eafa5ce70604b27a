// This sample has not been run in Unity.

#if UNITY_WEBGL && !UNITY_EDITOR
using System;
using System.Runtime.InteropServices;
using Tickwright;

/// <summary>The page's own WebSocket, through BrowserSocket.jslib.</summary>
public sealed class BrowserSocket : ISocket
{
    private readonly int handle;
    private byte[] buffer = new byte[64 * 1024];

    public BrowserSocket(Uri url) => handle = TickwrightOpen(url.AbsoluteUri);

    public SocketState State => (SocketState)TickwrightState(handle);

    // A browser does not tell a page why a socket failed.
    public string Error => null;

    public bool TryReceive(out ArraySegment<byte> message)
    {
        int length = TickwrightNextLength(handle);
        if (length > buffer.Length) buffer = new byte[length];
        if (length >= 0) TickwrightReceive(handle, buffer);
        message = new ArraySegment<byte>(buffer, 0, Math.Max(0, length));
        return length >= 0;
    }

    public void Send(ArraySegment<byte> message) => TickwrightSend(handle, message.Array, message.Offset, message.Count);

    public void Dispose() => TickwrightClose(handle);

    [DllImport("__Internal")] private static extern int TickwrightOpen(string url);
    [DllImport("__Internal")] private static extern int TickwrightState(int handle);
    [DllImport("__Internal")] private static extern int TickwrightNextLength(int handle);
    [DllImport("__Internal")] private static extern void TickwrightReceive(int handle, byte[] buffer);
    [DllImport("__Internal")] private static extern void TickwrightSend(int handle, byte[] bytes, int offset, int count);
    [DllImport("__Internal")] private static extern void TickwrightClose(int handle);
}
#endif
