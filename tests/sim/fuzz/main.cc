// The entry points of libFuzzer. An input's first line names a target, which is given the rest.
#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>

#include "tests/sim/fuzz/targets/targets.h"

// Puts each target's samples in the folder that PARLOUR_FUZZ_CORPUS names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const char* corpus = std::getenv("PARLOUR_FUZZ_CORPUS");
  if (corpus == nullptr) return 0;
  for (int count = 0; const auto& target : parlour::fuzz::Targets()) {
    for (const std::string_view sample : target.samples) {
      std::ofstream(fmt::format("{}/sample-{}", corpus, ++count)) << target.name << '\n' << sample;
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::size_t end = input.find('\n');
  for (const auto& target : parlour::fuzz::Targets()) {
    if (end == std::string_view::npos || target.name != input.substr(0, end)) continue;
    target.run(input.substr(end + 1));
    return 0;
  }
  return -1;  // Keeps the input out of the corpus.
}
