using System;
using System.Collections.Generic;
using System.IO;
using FlatBuffers;
using Google.FlatBuffers;

namespace Tickwright
{
    /// <summary>
    /// Opens the server's messages in reused memory, and holds a tick's messages until its last has come.
    /// </summary>
    internal sealed class MessageReader
    {
        private const int FirstBufferBytes = 4096;

        private readonly List<ByteBuffer> buffers = new List<ByteBuffer>();
        private readonly MemoryStream changes = new MemoryStream(FirstBufferBytes);

        public List<Wire.Personal> Personals { get; } = new List<Wire.Personal>();

        public List<Wire.Scene> Scenes { get; } = new List<Wire.Scene>();

        /// <summary>The changes of the held scenes, joined.</summary>
        public ArraySegment<byte> Changes => new ArraySegment<byte>(changes.GetBuffer(), 0, (int)changes.Length);

        /// <summary>The message is good until the next is opened, unless it is held.</summary>
        public Wire.ServerMessage Open(ArraySegment<byte> bytes)
        {
            int free = Personals.Count + Scenes.Count;
            if (free == buffers.Count) buffers.Add(new ByteBuffer(FirstBufferBytes));
            if (buffers[free].Length < bytes.Count) buffers[free] = new ByteBuffer(2 * bytes.Count);

            // At the very end of the buffer, a read past the message fails, and finds nothing of an earlier one.
            ByteBuffer buffer = buffers[free];
            buffer.Position = buffer.Length - bytes.Count;
            Buffer.BlockCopy(bytes.Array, bytes.Offset, buffer.ToArraySegment(0, 0).Array, buffer.Position, bytes.Count);
            return Wire.ServerMessage.GetRootAsServerMessage(buffer);
        }

        public void Hold(Wire.Personal personal) => Personals.Add(personal);

        public void Hold(Wire.Scene scene)
        {
            Scenes.Add(scene);
            ArraySegment<byte> part = scene.GetChangesBytes().OrEmpty();
            changes.Write(part.Array, part.Offset, part.Count);
        }

        public void ReleaseTick()
        {
            Personals.Clear();
            Scenes.Clear();
            changes.SetLength(0);
        }
    }
}
