// The codes that rooms get, and the names that people may take.
#include <gmock/gmock.h>

#include "tests/support/service/test_server.h"

namespace parlour::test {
namespace {

TEST(RoomCodes, ThatHoldOrSuggestAnOffensiveWordAreKnown) {
  for (const char* code : {"VKKK", "LSHT", "FVCK", "SHXT", "CVNT", "NGGR", "FGGT", "WNKR", "TWTS",
                           "SHHT", "BTCH", "DCKS"}) {
    EXPECT_TRUE(IsOffensiveCode(code)) << code;
  }
  for (const char* code : {"KXTB", "BCDF", "MPQR"}) EXPECT_FALSE(IsOffensiveCode(code)) << code;
}

TEST(RoomCodes, ThatAreDealtAreInoffensiveAndMoreThanTheMostRoomsNeed) {
  Random random(1);
  Directory directory;
  std::set<std::string> codes;
  for (int draws = 0; draws < 250'000; ++draws) codes.insert(directory.FreeCode(random));
  EXPECT_GT(codes.size(), 110'000);
  for (const char* part : {"KKK", "SHT", "FCK", "CNT", "NGR"}) {
    EXPECT_EQ(
        std::ranges::count_if(
            codes, [&](const std::string& code) { return code.find(part) != std::string::npos; }),
        0)
        << part;
  }
}

TEST(PlayerNames, OfBotsAndOfTheHouseAreRefused) {
  TestServer server;
  const auto create = [&](const std::string& name) {
    v1::CreatePlayerRequest request;
    request.set_name(name);
    return ReasonOf(server.Call(&AccountService::CreatePlayer, {}, request));
  };
  for (const char* name : {"Hard bot", "easy BOT 2", "Normal-bot.", "Ｈａｒｄ ｂｏｔ",
                           "Hard\u200B bot", "The house"}) {
    EXPECT_EQ(create(name), "BAD_NAME") << name;
  }
  for (const char* name : {"Ada's bot", "Abbot", "Hard botanist", "42"})
    EXPECT_EQ(create(name), "OK") << name;
}

}  // namespace
}  // namespace parlour::test
