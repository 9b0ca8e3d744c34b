#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include <string>
#include <variant>

#include "client/console/session/input/room_input.h"

namespace parlour::client {
namespace {

v1::Room RoomFrom(const std::string& fields) {
  v1::Room room;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString("id: 'r' round: 7 " + fields, &room));
  return room;
}

v1::Room LockRoom(const std::string& view, const std::string& options = "digits: 4 symbols: 10") {
  return RoomFrom("config { lock { " + options + " } } lock { " + view + " }");
}

v1::Room NumberRoom(const std::string& task) {
  return RoomFrom("config { number { max: 100 } } number { task: NUMBER_TASK_" + task + " }");
}

template <typename Kind>
Kind RequestFor(const std::string& typed, const v1::Room& room) {
  return std::get<Kind>(std::get<Request>(*ReadIntent(typed, room)));
}

// The move as one line of Protobuf text, or the sentence that refuses it.
std::string MoveFor(const std::string& typed, const v1::Room& room) {
  if (const auto intent = ReadIntent(typed, room); !intent) return intent.error().message;
  const auto request = RequestFor<v1::SubmitMoveRequest>(typed, room);
  google::protobuf::TextFormat::Printer printer;
  printer.SetSingleLineMode(true);
  printer.SetUseShortRepeatedPrimitives(true);
  std::string text;
  const auto* move = v1::SubmitMoveRequest::descriptor()->FindFieldByNumber(request.move_case());
  printer.PrintToString(v1::SubmitMoveRequest::GetReflection()->GetMessage(request, move), &text);
  return text.substr(0, text.size() - 1);
}

TEST(RoomInput, ACommandWorksInAnyCaseWithOrWithoutASlash) {
  for (const char* typed : {"help", "/help", " HELP\r", "/ Help", "?", "ｈｅｌｐ"}) {
    EXPECT_EQ(std::get<Topic>(*ReadIntent(typed, LockRoom(""))), Topic::kHelp) << typed;
  }
  EXPECT_EQ(std::get<Topic>(*ReadIntent("scores", LockRoom(""))), Topic::kPlayers);
  EXPECT_EQ(std::get<Topic>(*ReadIntent("  ", LockRoom(""))), Topic::kNothing);
  EXPECT_TRUE(std::holds_alternative<Leave>(*ReadIntent("/Quit", LockRoom(""))));
  EXPECT_EQ(RequestFor<v1::StartMatchRequest>("/start", LockRoom("")).room(), "r");
}

TEST(RoomInput, ASentenceThatBeginsWithACommandIsNotThatCommand) {
  EXPECT_FALSE(ReadIntent("leave me a clue", LockRoom("")));
  EXPECT_FALSE(ReadIntent("end of the road", LockRoom("")));
}

TEST(RoomInput, ChatKeepsItsCaseAndIsAlwaysValidText) {
  EXPECT_EQ(RequestFor<v1::SendChatRequest>("/SAY Try 1234, Bob", LockRoom("")).text(),
            "Try 1234, Bob");
  EXPECT_EQ(RequestFor<v1::SendChatRequest>("chat a\xFF\x1B[2Jb", LockRoom("")).text(), "a\uFFFDb");
  EXPECT_FALSE(ReadIntent("say", LockRoom("")));
}

TEST(RoomInput, AMoveAndTheEndOfARoundNameTheRoundInView) {
  v1::Room room = LockRoom("");
  room.set_phase(v1::ROOM_PHASE_ROUND);
  EXPECT_EQ(RequestFor<v1::SubmitMoveRequest>("1234", room).round(), 7);
  room.set_revision(9);
  EXPECT_EQ(RequestFor<v1::SubmitMoveRequest>("1234", room).seen_revision(), 9);
  EXPECT_EQ(RequestFor<v1::EndRoundRequest>("end", room).seen_revision(), 9);
  room.set_phase(v1::ROOM_PHASE_BETWEEN_ROUNDS);
  EXPECT_EQ(RequestFor<v1::EndRoundRequest>("end", room).seen_revision(), 9);
}

TEST(RoomInput, AMistypedSecretIsNeitherSentNorQuoted) {
  for (const v1::Room& room : {LockRoom("task: LOCK_TASK_CHOOSE"), NumberRoom("CHOOSE")}) {
    EXPECT_TRUE(AwaitsSecret({{}, room}));
    const auto intent = ReadIntent("865q", room);
    ASSERT_FALSE(intent);
    EXPECT_THAT(intent.error().message, testing::Not(testing::HasSubstr("865")));
  }
  EXPECT_FALSE(AwaitsSecret({{}, LockRoom("task: LOCK_TASK_CRACK")}));
}

TEST(LockInput, DigitsSetTheLockForItsSetterAndAreAnAttemptForAnyoneElse) {
  EXPECT_EQ(MoveFor("0042", LockRoom("task: LOCK_TASK_CHOOSE")), "choose { digits: [0, 0, 4, 2] }");
  for (const char* typed : {"0042", "0 0 4 2", "try 0042", "００４２"}) {
    EXPECT_EQ(MoveFor(typed, LockRoom("task: LOCK_TASK_CRACK")),
              "attempt { digits: [0, 0, 4, 2] }");
  }
  EXPECT_EQ(MoveFor("12-39-7", LockRoom("", "digits: 3 symbols: 40")),
            "attempt { digits: [12, 39, 7] }");
}

TEST(LockInput, TheKeypadHasClearEnterAndTry) {
  EXPECT_EQ(MoveFor("clear", LockRoom("")), "clear { }");
  EXPECT_EQ(MoveFor("enter 0", LockRoom("")), "enter: 0");
  EXPECT_EQ(MoveFor("try", LockRoom("")), "try_open { }");
  EXPECT_EQ(MoveFor("Give  up", LockRoom("")), "give_up { }");
  EXPECT_EQ(MoveFor("7", LockRoom("", "digits: 4 symbols: 10 keypad_only: true")), "enter: 7");
}

TEST(LockInput, AKeyOutOfRangeIsNeverCoerced) {
  EXPECT_EQ(MoveFor("enter 12", LockRoom("")), "enter: 12");
  EXPECT_FALSE(ReadIntent("enter 4294967297", LockRoom("")));
  EXPECT_FALSE(ReadIntent("enter", LockRoom("")));
}

TEST(LockInput, AllowTakesANameACountBothOrNeither) {
  const v1::Room room = LockRoom("waiting { name: 'Sam 2' }");
  EXPECT_EQ(MoveFor("allow", room), "allow { }");
  EXPECT_EQ(MoveFor("y", room), "allow { }");
  EXPECT_EQ(MoveFor("allow 5", room), "allow { attempts: 5 }");
  EXPECT_EQ(MoveFor("allow Sam 2", room), R"(allow { player: "Sam 2" })");
  EXPECT_EQ(MoveFor("allow Sam 2 3", room), R"(allow { player: "Sam 2" attempts: 3 })");
  EXPECT_EQ(MoveFor("refuse", room), "allow { attempts: 0 }");
}

TEST(NumberInput, ANumberIsChosenOrGuessedAccordingToTheTask) {
  EXPECT_EQ(MoveFor("42", NumberRoom("CHOOSE")), "choose: 42");
  EXPECT_EQ(MoveFor(" 46,350 ", NumberRoom("GUESS")), "guess: 46350");
  EXPECT_EQ(MoveFor("pass", NumberRoom("GUESS")), "pass_turn { }");
  EXPECT_EQ(MoveFor("4294967338", NumberRoom("GUESS")), "Type one whole number from 1 to 100.");
}

TEST(NumberInput, TheThinkerAnswersYesOrNoAndTheirNumberIsNeverSent) {
  EXPECT_EQ(MoveFor("YES", NumberRoom("ANSWER")), "in_list: true");
  EXPECT_EQ(MoveFor("n", NumberRoom("ANSWER")), "in_list: false");
  EXPECT_FALSE(ReadIntent("21", NumberRoom("ANSWER")));
}

TEST(CountdownInput, WorkingGoesToTheServerAsItWasTyped) {
  const v1::Room room = RoomFrom("config { countdown {} }");
  for (const char* typed : {"6 × 11 + 2", "5² + 1", "6 x 11 = 66; 66 + 2"}) {
    EXPECT_EQ(RequestFor<v1::SubmitMoveRequest>(typed, room).countdown().answer(), typed);
  }
  EXPECT_EQ(MoveFor("/pass", room), "pass_turn { }");
  EXPECT_FALSE(ReadIntent("hlep", room));
}

TEST(CountdownInput, LargeNumbersAreAskedForAsOnTelevision) {
  const v1::Room room = RoomFrom("config { countdown {} } countdown { picker {} }");
  for (const char* typed : {"2", "Two large", "pick 2", "two from the top, please", "4 small"}) {
    EXPECT_EQ(MoveFor(typed, room), "pick_large: 2") << typed;
  }
  EXPECT_EQ(MoveFor("no large", room), "pick_large: 0");
  EXPECT_FALSE(ReadIntent("lots", room));
}

TEST(CountdownInput, OnlyALoneNumberIsDeclared) {
  const v1::Room room = RoomFrom("config { countdown {} } countdown { declaring: true }");
  for (const char* typed : {"952", "declare 952", "９５２"}) {
    EXPECT_EQ(MoveFor(typed, room), "declare: 952") << typed;
  }
  EXPECT_FALSE(ReadIntent("100 x 9", room));
}

}  // namespace
}  // namespace parlour::client
