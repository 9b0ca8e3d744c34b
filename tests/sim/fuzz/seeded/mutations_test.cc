// Runs each fuzz target on seeded mutations of its samples, with no need of Clang.
#include <gtest/gtest.h>

#include "common/crypto/random.h"
#include "tests/sim/fuzz/targets/targets.h"

namespace parlour::fuzz {
namespace {

void Mutate(std::string& text, std::string_view donor, Random& random) {
  const std::size_t at = random.Below(text.size() + 1);
  const std::size_t length = random.Below(5);
  switch (random.Below(4)) {
    case 0:
      text.erase(at, length);
      break;
    case 1:
      text.insert(at, 1, static_cast<char>(random.Below(256)));
      break;
    case 2:
      text.insert(at, length * length, random.Pick(std::string_view("09(,: \"")));
      break;
    default:
      text.insert(at, donor.substr(random.Below(donor.size()), 2 * length));
  }
}

TEST(Parsers, KeepTheirContractsOnMutatedInput) {
  Random random(1);
  for (const Target& target : Targets()) {
    for (int run = 0; run < 3'000; ++run) {
      std::string input(random.Pick(target.samples));
      for (int changes = run % 8; changes > 0; --changes)
        Mutate(input, random.Pick(target.samples), random);
      ASSERT_NO_THROW(target.run(input)) << target.name << ": " << testing::PrintToString(input);
    }
  }
}

}  // namespace
}  // namespace parlour::fuzz
