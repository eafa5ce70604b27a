using System;
using FlatBuffers;
using Google.FlatBuffers;

namespace Tickwright
{
    /// <summary>Encodes the client's messages. The bytes of each are good until the next is written.</summary>
    internal sealed class MessageWriter
    {
        private readonly FlatBufferBuilder builder = new FlatBufferBuilder(256);

        public ArraySegment<byte> Hello(Login login)
        {
            builder.Clear();
            var hello = Wire.Hello.CreateHello(
                builder, (ushort)Wire.Version.Current, login.Entry, Text(login.Name), Text(login.Secret));
            return Finish(Wire.ClientBody.Hello, hello.Value);
        }

        public ArraySegment<byte> Request(Request request, uint id)
        {
            builder.Clear();
            var values = request.Values == null
                ? default(VectorOffset)
                : Wire.Request.CreateValuesVector(builder, request.Values);
            var body = Wire.Request.CreateRequest(
                builder, id, request.Verb, request.Thing, request.Other, request.Amount, request.X, request.Y,
                request.Run, Text(request.Text), Text(request.Name), request.Page, request.Option, values);
            return Finish(Wire.ClientBody.Request, body.Value);
        }

        public ArraySegment<byte> Ack(uint receivedBytes)
        {
            builder.Clear();
            return Finish(Wire.ClientBody.Ack, Wire.Ack.CreateAck(builder, receivedBytes).Value);
        }

        public ArraySegment<byte> Resync()
        {
            builder.Clear();
            Wire.Resync.StartResync(builder);
            return Finish(Wire.ClientBody.Resync, Wire.Resync.EndResync(builder).Value);
        }

        private StringOffset Text(string text) =>
            string.IsNullOrEmpty(text) ? default(StringOffset) : builder.CreateString(text);

        private ArraySegment<byte> Finish(Wire.ClientBody type, int body)
        {
            builder.Finish(Wire.ClientMessage.CreateClientMessage(builder, type, body).Value);
            ByteBuffer buffer = builder.DataBuffer;
            return buffer.ToArraySegment(buffer.Position, buffer.Length - buffer.Position);
        }
    }
}
