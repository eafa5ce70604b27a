using System;

namespace Tickwright
{
    // What each of the server's messages does.
    public sealed partial class GameClient
    {
        // It stays set until a checksum matches, so that a resync which does not help is not asked for forever.
        private bool hasAskedForResync;

        private void Receive(ArraySegment<byte> bytes)
        {
            try
            {
                Apply(reader.Open(bytes));
            }
            catch (Exception failure)
            {
                // No handler of the game's runs in there, so the fault is in the bytes.
                string text = $"The server sent a message that cannot be read. {failure.Message}";
                connection.End(new Farewell("bad-message", text));
            }
            connection.AcknowledgeIfDue();
        }

        private void Apply(Wire.ServerMessage message)
        {
            switch (message.BodyType)
            {
                case Wire.ServerBody.Welcome: Welcome(message.BodyAsWelcome(), message.Tick); break;
                case Wire.ServerBody.Goodbye: connection.Goodbye(message.BodyAsGoodbye()); break;
                case Wire.ServerBody.Catalogue: Catalogue.Add(message.BodyAsCatalogue()); break;
                case Wire.ServerBody.Chunk: Map.Add(message.BodyAsChunk()); break;
                case Wire.ServerBody.Route: replica.Route.Replace(message.BodyAsRoute()); break;
                case Wire.ServerBody.Social: ApplySocial(message.BodyAsSocial()); break;
                case Wire.ServerBody.Personal:
                    reader.Hold(message.BodyAsPersonal());
                    if (message.Last) ApplyTick(message.Tick);
                    break;
                case Wire.ServerBody.Scene:
                    reader.Hold(message.BodyAsScene());
                    if (message.Last) ApplyTick(message.Tick);
                    break;
            }
        }

        private void Welcome(Wire.Welcome welcome, uint tick)
        {
            // A second Welcome on one socket is a live reload, and requests may be on their way.
            if (!connection.IsOnline) requests.ResumeAfter(welcome.LastRequest);
            connection.Welcome(new Session(welcome));
            Clock.Welcome(tick, welcome.TickMs);
            replica.Welcome(welcome);
            requests.UseCatalogue(Catalogue);
            reader.ReleaseTick();
            Status = ClientStatus.Connecting;
            hasAskedForResync = false;
        }

        private void ApplySocial(Wire.Social social)
        {
            if (social.Clock.HasValue) Clock.NotePing(social.Clock.Value);
            if (social.WorldsLength > 0) Worlds = ReadWorlds(social);
            Social.Apply(social);
            for (int i = 0; i < social.LinesLength; i++) requests.Hear(social.Lines(i).Value);
            for (int i = 0; i < social.RepliesLength; i++) requests.Answer(social.Replies(i).Value);

            if (social.Pause == Wire.PauseChange.Resumed) queue.Post(Unpaused);
            if (social.Pause == Wire.PauseChange.Paused) queue.Post(Paused, social.Lines(0)?.Text ?? "");
        }

        private static WorldListing[] ReadWorlds(Wire.Social social) =>
            Vectors.ToList(social.WorldsLength, i => new WorldListing(social.Worlds(i).Value)).ToArray();

        private void ApplyTick(uint tick)
        {
            Clock.NoteTick(tick);
            replica.ApplyTick(reader);
            if (reader.Scenes.Count > 0)
            {
                Verify(reader.Scenes[reader.Scenes.Count - 1].Checksum);
                if (Status == ClientStatus.Connecting) StartPlaying();
            }
            reader.ReleaseTick();
            queue.Post(Ticked);
        }

        private void Verify(uint checksum)
        {
            bool isMismatch = checksum != replica.Checksum;
            if (isMismatch) Mismatches++;
            if (isMismatch && !hasAskedForResync) connection.AskForResync();
            hasAskedForResync = isMismatch;
        }

        private void StartPlaying()
        {
            Status = ClientStatus.Playing;
            connection.NoteFirstScene();
            queue.Post(Ready);
        }
    }
}
