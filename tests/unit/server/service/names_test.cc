// The codes that rooms get, and the names that people may take.
#include <gmock/gmock.h>

#include "server/room/languages.h"
#include "server/room/naming.h"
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

TEST(RoomCodes, AreCheckedInEveryLanguage) {
  for (const char* code : {"MRDB", "BHDP", "NSDP", "PZDC"})
    EXPECT_TRUE(IsOffensiveCode(code)) << code;
}

TEST(GeneratedNames, OfEveryLanguageAreNamesThatARoomTakes) {
  ASSERT_GE(room::Languages().size(), 6);
  for (const room::Language& language : room::Languages()) {
    EXPECT_GE(language.adjectives.size() * language.animals.size(), 400) << language.code;
    for (const std::string& adjective : language.adjectives) {
      for (const std::string& animal : language.animals) {
        const std::string numbered = language.Name(adjective, animal) + " 20";
        EXPECT_TRUE(room::CleanName(numbered)) << numbered;
      }
    }
  }
}

TEST(GeneratedNames, AreInTheRoomsLanguage) {
  TestServer server;
  const std::string start = "config { lock {} } policy { generated_names: true language: ";
  EXPECT_EQ(ReasonOf(server.Create("Ada", start + "'xx' }")), "BAD_REQUEST");
  ASSERT_TRUE(server.Create("Ada", start + "'uk' }"));
  const std::string name = server.Join("Bob")->room().seats(1).player().name();
  EXPECT_EQ(std::ranges::count(room::LanguageOf("uk").animals, name.substr(name.find(' ') + 1)), 1)
      << name;
}

TEST(GeneratedNames, LeaveAliasesAsTheyAreStored) {
  EXPECT_EQ(room::AliasOf("0123456789abcdef"), "Gentle Bee 31");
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
