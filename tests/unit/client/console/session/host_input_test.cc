// The commands with which a host runs a room, and the suggestions for mistyped ones.
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include <string>
#include <variant>

#include "client/console/session/input/room_input.h"

namespace parlour::client {
namespace {

// As the server fills them in.
constexpr const char* kLockDefaults =
    "lock { digits: 4 symbols: 10 clues: LOCK_CLUES_PEGS mode: LOCK_MODE_RACE attempt_limit: 12 }";
constexpr const char* kListsDefaults =
    "number { mode: NUMBER_MODE_LISTS max: 31 find_seconds: 20 lies: 0 }";

v1::Room LobbyWith(const std::string& config = kLockDefaults) {
  v1::Room room;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(
      "phase: ROOM_PHASE_LOBBY config { " + config + " }", &room));
  return room;
}

// The request's type and fields on one line, or the sentence that refuses it.
std::string Asked(const std::string& typed, const v1::Room& room = LobbyWith()) {
  const auto intent = ReadIntent(typed, room);
  if (!intent) return intent.error().message;
  const auto describe = [](const auto& request) {
    return request.GetDescriptor()->name() + " " + request.ShortDebugString();
  };
  return std::visit(describe, std::get<Request>(*intent));
}

v1::RoomConfig ConfigAfter(const std::string& typed, const std::string& config) {
  const auto intent = ReadIntent(typed, LobbyWith(config));
  return std::get<v1::UpdateRoomRequest>(std::get<Request>(*intent)).config();
}

TEST(HostInput, TheWordsThatAskForBotsComeInAnyOrder) {
  for (const char* typed : {"bot hard 2", "bots 2 hard", "Add two HARD bots", "2 hard bots"}) {
    EXPECT_EQ(Asked(typed), "AddBotsRequest level: BOT_LEVEL_HARD count: 2") << typed;
  }
  for (const char* typed : {"bot", "/bots", "add a bot"}) {
    EXPECT_EQ(Asked(typed), "AddBotsRequest count: 1") << typed;
  }
  EXPECT_THAT(Asked("bot brutal"), testing::HasSubstr("easy, normal or hard"));
  EXPECT_EQ(Asked("remove bot 2"), R"(RemovePlayerRequest player: "bot 2")");
}

TEST(HostInput, EndAloneNeverEndsTheMatch) {
  EXPECT_EQ(Asked("end"), "EndRoundRequest ");
  EXPECT_EQ(Asked("End  Match"), "EndMatchRequest ");
  EXPECT_EQ(Asked("pause"), "PauseMatchRequest ");
  EXPECT_EQ(Asked("resume"), "ResumeMatchRequest ");
}

TEST(HostInput, OpenMeansTheLockOnlyToSomebodyWhoIsCrackingOne) {
  v1::Room room = LobbyWith();
  EXPECT_EQ(Asked("close", room), "UpdateRoomRequest closed_to_newcomers: true");
  EXPECT_EQ(Asked("open", room), "UpdateRoomRequest closed_to_newcomers: false");
  room.mutable_lock()->set_task(v1::LOCK_TASK_CRACK);
  EXPECT_THAT(Asked("open", room), testing::HasSubstr("try_open"));
  EXPECT_EQ(Asked("open room", room), "UpdateRoomRequest closed_to_newcomers: false");
}

TEST(OptionInput, OneOptionChangesAndTheOthersStay) {
  for (const char* typed : {"option digits 5", "options --digits=5", "OPTION Digits ５"}) {
    EXPECT_EQ(ConfigAfter(typed, "seats: 8 lock { digits: 4 symbols: 6 attempt_limit: 3 }")
                  .ShortDebugString(),
              "seats: 8 lock { digits: 5 symbols: 6 attempt_limit: 3 }");
  }
  for (const char* typed : {"option clocks off", "option --no-clocks"}) {
    EXPECT_EQ(ConfigAfter(typed, "clocks: true").ShortDebugString(), "clocks: false");
  }
  EXPECT_EQ(ConfigAfter("option attempt limit 3", kLockDefaults).lock().attempt_limit(), 3);
  EXPECT_FALSE(ConfigAfter("option rounds default", "rounds: 3").has_rounds());
}

TEST(OptionInput, ADefaultFollowsTheOptionThatItDependsOnAndAChoiceDoesNot) {
  EXPECT_EQ(ConfigAfter("option mode higher-lower", kListsDefaults).ShortDebugString(),
            "number { mode: NUMBER_MODE_HIGHER_LOWER }");
  EXPECT_EQ(ConfigAfter("option max 31 mode higher-lower", kListsDefaults).number().max(), 31);
  EXPECT_EQ(ConfigAfter("option higher-lower", "number { mode: NUMBER_MODE_LISTS max: 63 }")
                .number()
                .max(),
            63);
  EXPECT_FALSE(ConfigAfter("option clues none", kLockDefaults).lock().has_attempt_limit());
  EXPECT_FALSE(
      ConfigAfter("option format declare", "countdown { seconds: 60 }").countdown().has_seconds());
  EXPECT_FALSE(
      ConfigAfter("option practice off", "clocks: false lock { practice: true }").has_clocks());
}

TEST(OptionInput, AnOldOptionThatTheChangeRulesOutIsDropped) {
  EXPECT_EQ(ConfigAfter("option mode lists",
                        "number { mode: NUMBER_MODE_HIGHER_LOWER max: 1000 house: true }")
                .ShortDebugString(),
            "number { mode: NUMBER_MODE_LISTS }");
  EXPECT_FALSE(ConfigAfter("option rules cards", "countdown { rules: COUNTDOWN_RULES_TV large: 2 }")
                   .countdown()
                   .has_large());
  EXPECT_FALSE(ConfigAfter("option mode duel", "lock { house: true }").lock().house());
}

TEST(OptionInput, ANewGameKeepsOnlyTheOptionsThatEveryGameHas) {
  EXPECT_EQ(
      ConfigAfter("game countdown tv large 2", "seats: 8 lock { digits: 5 }").ShortDebugString(),
      "seats: 8 countdown { rules: COUNTDOWN_RULES_TV large: 2 }");
  EXPECT_EQ(ConfigAfter("game lock", "lock { digits: 5 }").ShortDebugString(), "lock { }");
}

TEST(OptionInput, ABadOptionIsRefusedWithWhatWouldDo) {
  EXPECT_EQ(Asked("option digits"), "Put a whole number after digits.");
  EXPECT_EQ(Asked("option digits 4294967300"), "Put a whole number after digits.");
  EXPECT_EQ(Asked("option mode fast"), "Put race|duel|turns after mode.");
  EXPECT_THAT(Asked("option digts 5"), testing::EndsWith("Did you mean digits?"));
  EXPECT_THAT(Asked("option max 5"), testing::EndsWith("Type options to see them."));
  EXPECT_THAT(Asked("game lokc"), testing::EndsWith("Did you mean game lock?"));
  EXPECT_THAT(Asked("game"), testing::EndsWith("game lock|number|countdown"));
}

TEST(Suggestions, AMistypedCommandGetsTheNearestAndIsNeverQuoted) {
  EXPECT_EQ(Asked("strat"), "That is not a move or a command. Did you mean start?");
  EXPECT_EQ(Asked("sya it is 8657"), "That is not a move or a command. Did you mean say?");
  EXPECT_THAT(Asked("end mtach"), testing::EndsWith("Did you mean end match?"));
  EXPECT_THAT(Asked("countdown"), testing::EndsWith("Did you mean game countdown?"));
  EXPECT_THAT(Asked("optoin seconds 30", LobbyWith("countdown {}")),
              testing::EndsWith("Did you mean option?"));
  EXPECT_THAT(Asked("xylophone"), testing::HasSubstr("Type help"));
}

TEST(PastedBlock, ItsLinesStayApartAsStepsAndACommandIsNoPartOfIt) {
  const v1::Room room = LobbyWith("countdown {}");
  EXPECT_THAT(Asked("6 x 11 = 66\r\n\r\n 66 + 2\r", room),
              testing::HasSubstr(R"(answer: "6 x 11 = 66\n66 + 2")"));
  EXPECT_TRUE(MayBePartOfAnswer("66 + 2", room));
  EXPECT_FALSE(MayBePartOfAnswer("pass", room));
  EXPECT_FALSE(MayBePartOfAnswer("say 68", room));
}

}  // namespace
}  // namespace parlour::client
