// Runs the FlatBuffers verifier over messages on standard input, each after its length as a uint32.
// Prints 1 for each that passes and 0 for each that does not.
#include <cstdio>
#include <vector>

#include "protocol_generated.h"

int main() {
  for (uint32_t length; std::fread(&length, sizeof length, 1, stdin) == 1;) {
    std::vector<uint8_t> message(length);
    if (std::fread(message.data(), 1, length, stdin) != length) return 1;
    flatbuffers::Verifier verifier(message.data(), length);
    bool passes = wire::VerifyServerMessageBuffer(verifier);
    // The verifier does not check a struct's alignment. Reading every field under the sanitizers does.
    if (passes) delete wire::GetServerMessage(message.data())->UnPack();
    std::putchar(passes ? '1' : '0');
  }
}
