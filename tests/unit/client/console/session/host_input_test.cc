// The commands with which a host runs a room, and the suggestions for mistyped ones.
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include <string>
#include <variant>

#include "client/console/session/input/room_input.h"
#include "server/room/config.h"

namespace parlour::client {
namespace {

// As the server fills them in.
constexpr const char* kLockDefaults =
    "lock { digits: 4 symbols: 10 clues: LOCK_CLUES_PEGS mode: LOCK_MODE_RACE attempt_limit: 12 }";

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

// A config as the server holds it, with its defaults filled in.
std::string Resolved(const std::string& config) {
  return room::ResolveConfig(LobbyWith(config).config())->ShortDebugString();
}

// What the server makes of the request that a line sends, in a room with this config.
std::string ConfigAfter(const std::string& typed, const std::string& config) {
  const v1::Room lobby = LobbyWith(Resolved(config));
  const auto request =
      std::get<v1::UpdateRoomRequest>(std::get<Request>(*ReadIntent(typed, lobby)));
  v1::CreateRoomRequest creation;
  *creation.mutable_config() = LobbyWith(config).config();
  const auto updated = room::UpdatedOptions(*room::NewOptions(creation), request);
  return updated ? updated->resolved.ShortDebugString() : updated.error().message;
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
  v1::Room room = LobbyWith();
  room.set_revision(9);
  EXPECT_EQ(Asked("end", room), "EndRoundRequest seen_revision: 9");
  EXPECT_EQ(Asked("End  Match", room), "EndMatchRequest seen_revision: 9");
  EXPECT_EQ(Asked("pause", room), "PauseMatchRequest seen_revision: 9");
  EXPECT_EQ(Asked("resume", room), "ResumeMatchRequest seen_revision: 9");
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
    EXPECT_EQ(ConfigAfter(typed, "seats: 8 lock { digits: 4 symbols: 6 attempt_limit: 3 }"),
              Resolved("seats: 8 lock { digits: 5 symbols: 6 attempt_limit: 3 }"));
  }
  for (const char* typed : {"option clocks off", "option --no-clocks"}) {
    EXPECT_EQ(ConfigAfter(typed, "clocks: true"), Resolved("clocks: false"));
  }
  EXPECT_EQ(ConfigAfter("option attempt limit 3", "lock {}"),
            Resolved("lock { attempt_limit: 3 }"));
  EXPECT_EQ(ConfigAfter("option rounds default", "rounds: 3"), Resolved(""));
  EXPECT_EQ(ConfigAfter("option digits default", "lock { digits: 6 }"), Resolved(""));
}

TEST(OptionInput, ADefaultFollowsTheOptionThatItDependsOnAndAChoiceDoesNot) {
  const std::string higher_lower = "number { mode: NUMBER_MODE_HIGHER_LOWER ";
  EXPECT_EQ(ConfigAfter("option mode higher-lower", "number {}"), Resolved(higher_lower + "}"));
  EXPECT_EQ(ConfigAfter("option max 31 mode higher-lower", "number {}"),
            Resolved(higher_lower + "max: 31 }"));
  EXPECT_EQ(ConfigAfter("option higher-lower", "number { max: 63 }"),
            Resolved(higher_lower + "max: 63 }"));
  EXPECT_EQ(ConfigAfter("option clues none", "lock {}"),
            Resolved("lock { clues: LOCK_CLUES_NONE }"));
  EXPECT_EQ(ConfigAfter("option format declare", "countdown { seconds: 60 }"),
            Resolved("countdown { format: COUNTDOWN_FORMAT_DECLARE seconds: 60 }"));
  EXPECT_EQ(ConfigAfter("option format declare", "countdown {}"),
            Resolved("countdown { format: COUNTDOWN_FORMAT_DECLARE }"));
  EXPECT_EQ(ConfigAfter("option practice off", "lock { practice: true }"), Resolved("lock {}"));
}

TEST(OptionInput, AnOldOptionThatTheChangeRulesOutIsDropped) {
  EXPECT_EQ(ConfigAfter("option mode lists",
                        "number { mode: NUMBER_MODE_HIGHER_LOWER max: 1000 house: true }"),
            Resolved("number {}"));
  EXPECT_EQ(ConfigAfter("option rules cards", "countdown { rules: COUNTDOWN_RULES_TV large: 2 }"),
            Resolved("countdown {}"));
  EXPECT_EQ(ConfigAfter("option mode duel", "lock { house: true }"),
            Resolved("lock { mode: LOCK_MODE_DUEL }"));
  EXPECT_THAT(ConfigAfter("option duel house", "lock {}"),
              testing::HasSubstr("house cannot be chosen while mode is duel"));
}

TEST(OptionInput, ANewGameKeepsOnlyTheOptionsThatEveryGameHas) {
  EXPECT_EQ(ConfigAfter("game countdown tv large 2", "seats: 8 lock { digits: 5 }"),
            Resolved("seats: 8 countdown { rules: COUNTDOWN_RULES_TV large: 2 }"));
  EXPECT_EQ(ConfigAfter("game lock", "lock { digits: 5 }"), Resolved("lock {}"));
  EXPECT_EQ(ConfigAfter("game number", "lock { practice: true }"), Resolved("number {}"));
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
