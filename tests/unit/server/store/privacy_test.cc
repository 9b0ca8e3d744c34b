// Plants pupils' names and chat, and searches every reply that an outsider can get.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/server/store/every_call.h"
#include "tests/unit/server/store/school.h"

namespace parlour::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kPlanted = "Zebedee|Marmalade|Treacle|Oldclass|Dropped";

// Every request that sets at most one of a call's texts to one of the clues, with each game, and
// with or without its flags. The admin's calls, and those that would end the caller's token, are
// left out.
std::vector<std::pair<std::string, std::string>> EveryRequest(
    const std::vector<std::string>& clues) {
  std::vector<std::pair<std::string, std::string>> requests;
  std::ranges::transform(clues, std::back_inserter(requests), [](const std::string& clue) {
    return std::pair<std::string, std::string>("WatchRoom", "room: '" + clue + "'");
  });
  for (const ApiCall& call : ApiCalls()) {
    const std::string name(call.method->name());
    if (call.access == Access::kAdmin || name == "SignOut" || name == "ForgetPlayer") continue;
    const auto* type = call.method->input_type();
    std::vector<std::string> extras = {""};
    if (type->FindFieldByName("game") != nullptr)
      extras = {"game: GAME_COUNTDOWN", "game: GAME_LOCK"};
    for (const char* flag : {"mine", "hosted", "csv", "spectate"}) {
      if (type->FindFieldByName(flag) != nullptr) extras.push_back(fmt::format("{}: true", flag));
    }
    for (const std::string& extra : extras) {
      requests.emplace_back(name, extra);
      for (const char* field : {"room", "code", "player", "group", "tournament"}) {
        if (type->FindFieldByName(field) == nullptr || extra == "hosted: true") continue;
        for (const std::string& clue : clues)
          requests.emplace_back(name, fmt::format("{} {}: '{}'", extra, field, clue));
      }
    }
  }
  return requests;
}

// Returns the planted words that the caller could get, each with the first call that gave it.
std::map<std::string, std::string> WhatLeaks(TestServer& server, const Caller& caller,
                                             const std::vector<std::string>& clues) {
  std::map<std::string, std::string> leaks;
  for (const auto& [call, request] : EveryRequest(clues)) {
    const auto answer = CallByName(server, caller, call, request);
    EXPECT_NE(ReasonOf(answer), "RATE_LIMITED") << call;
    const std::string text = answer ? *answer : answer.error().message;
    for (const char* word : {"Zebedee", "Marmalade", "Treacle", "Oldclass", "Dropped"}) {
      if (text.find(word) != std::string::npos)
        leaks.try_emplace(word, fmt::format("{} {}", call, request));
    }
  }
  return leaks;
}

constexpr Limits kUnthrottled{.rooms_per_player = 1'000,
                              .calls_per_second = 1'000'000,
                              .chat_per_second = 1'000,
                              .grace_seconds = 3'000,
                              .history_days = 0,
                              .wrong_codes = 1'000'000};

class PlantedSchool : public testing::Test, public School {
 protected:
  static constexpr const char* kZebedee = "Zebedee Quill";
  static constexpr const char* kAda = "Ada Marmalade";

  PlantedSchool() : School(R"(Zebedee Quill\nAda Marmalade\nDi\nEve Dropped)", kUnthrottled) {
    MakeGroup("Other teacher", "Outsider");
    clues = {group.substr(8, 16), IdOf(kZebedee), IdOf(kAda), IdOf("Eve Dropped"), IdOf("Teacher")};
    for (const bool closes : {true, false}) {
      EXPECT_TRUE(OpenLesson({kZebedee, kAda, "Di", "Eve Dropped"}, "", "rounds: 1 countdown {}"));
      EXPECT_TRUE(Say(kZebedee, "I live at 12 Treacle Row") && Start("Teacher") &&
                  EndRound("Teacher"));
      NoteRoom();
      if (closes) {
        EXPECT_TRUE(Ask(&AdminService::CloseRoom, Admin(), ThisRoom()));
      }
    }
    for (const std::string& options : {group, std::string()}) PlayTournament(options);
    PlayInPublic();
    EXPECT_TRUE(Change("drop: 'Di'") && Change("drop: 'Eve Dropped'"));
  }

  void NoteRoom() { clues.insert(clues.end(), {room, View(kZebedee).code()}); }

  void PlayTournament(const std::string& options) {
    const std::string named = MakeTournament(options, {kZebedee, kAda});
    StartTournament(named);
    clues.push_back(named.substr(13, 6));
    EXPECT_TRUE(Join(kZebedee) && Join(kAda));
    NoteRoom();
    EXPECT_TRUE(Leave(kAda));
  }

  void PlayInPublic() {
    EXPECT_TRUE(Create(kZebedee, "config { rounds: 1 countdown {} }") && Join(kAda) &&
                Join("Guest") && Start(kZebedee) && EndRound(kZebedee));
    NoteRoom();
    clues.push_back(IdOf("Guest"));
    room = Call(&RoomService::QuickMatch, As(kZebedee), {})->room().id();
    NoteRoom();
    room = Ask(&TrainingService::StartDaily, As(kZebedee), "game: GAME_COUNTDOWN")->room();
    EXPECT_TRUE(Join(kZebedee) && Move(kZebedee, "countdown { pass_turn {} }"));
  }

  std::vector<std::string> clues;
};

TEST_F(PlantedSchool, NoOutsiderGetsAPupilsNameOrChat) {
  EXPECT_THAT(WhatLeaks(*this, {}, clues), testing::IsEmpty());
  for (const char* name : {"Guest", "Outsider", "Other teacher", "Di"})
    EXPECT_THAT(WhatLeaks(*this, As(name), clues), testing::IsEmpty()) << name;
}

TEST_F(PlantedSchool, TheSameSearchFindsThemForAClassmate) {
  EXPECT_EQ(WhatLeaks(*this, As(kAda), clues).size(), 4);
}

TEST_F(PlantedSchool, TheClassHasItsRatingsAndItsPlacesInTheDailyTable) {
  EXPECT_THAT(Text(*Ask(&ResultsService::ListRatings, As(kAda), "game: GAME_COUNTDOWN")),
              Not(HasSubstr(kZebedee)));
  ASSERT_TRUE(Change("table_shown: TABLE_SHOWN_ALL"));
  for (const char* name : {"Teacher", kAda}) {
    EXPECT_THAT(Text(*Ask(&ResultsService::ListRatings, As(name), group + "game: GAME_COUNTDOWN")),
                testing::AllOf(HasSubstr(kZebedee), Not(HasSubstr("Guest"))));
    EXPECT_THAT(Text(*Ask(&TrainingService::GetDaily, As(name), "game: GAME_COUNTDOWN")),
                HasSubstr(kZebedee));
  }
  EXPECT_THAT(Text(*Ask(&ResultsService::ListRatings, {}, "game: GAME_COUNTDOWN")),
              HasSubstr("Guest"));
}

TEST_F(PlantedSchool, AnOutsidersPageOfRatingsReadsNoMembersRow) {
  std::vector<std::string> read;
  ASSERT_TRUE(stores.results->Ratings({.game = v1::GAME_COUNTDOWN, .limit = 100},
                                      [&](const v1::Player& player) {
                                        read.push_back(player.name());
                                        return false;
                                      }));
  EXPECT_THAT(read, testing::AllOf(testing::Contains("Guest"),
                                   Not(testing::Contains(HasSubstr(kZebedee)))));
}

// Release 1.1.0 wrote this school. In it Ada Marmalade has renamed herself Queen Bee, and is the
// host of `taken_room`, which the teacher left. Dora was dropped, and last year's group was
// deleted.
class ReleasedSchool : public testing::Test, public DurableServer {
 protected:
  ReleasedSchool() : DurableServer(kUnthrottled) {
    const std::filesystem::path fixture = PARLOUR_SOURCE_DIR "/tests/fixtures/school-1.1.0";
    OpenFixture(fixture);
    Wait(0);
    std::ifstream lines(fixture / "facts.txt");
    for (std::string name; lines >> name;) lines >> facts[name];
  }

  Result<std::string> Make(const std::string& who, const std::string& call,
                           const std::string& field = "", const std::string& fact = "",
                           const std::string& rest = "") {
    return CallByName(
        *this, {facts.at(who)}, call,
        field.empty() ? rest : fmt::format("{}: '{}' {}", field, facts.at(fact), rest));
  }

  std::map<std::string, std::string> facts;
};

TEST_F(ReleasedSchool, NoOutsiderGetsAPupilsNameOrChat) {
  std::vector<std::string> clues;
  for (const char* fact : {"group", "zebedee_id", "members_room", "default_room", "taken_room",
                           "open_room", "tournament"})
    clues.push_back(facts.at(fact));
  EXPECT_THAT(WhatLeaks(*this, {}, clues), testing::IsEmpty());
  EXPECT_THAT(WhatLeaks(*this, {facts.at("stranger")}, clues), testing::IsEmpty());
  EXPECT_EQ(ReasonOf(Make("dora", "ListEvents", "room", "default_room")), "NOT_A_MEMBER");
  EXPECT_THAT(*Make("ada", "ListEvents", "room", "members_room"), HasSubstr("Treacle"));
  EXPECT_THAT(*Make("teacher", "ListRatings", "", "", "game: GAME_COUNTDOWN"),
              ContainsRegex(kPlanted));
}

TEST_F(ReleasedSchool, TheTeacherGetsHerKeyHerRoomAndTheListsNames) {
  EXPECT_THAT(*Make("teacher", "GetOrganiserKey"),
              ContainsRegex(R"(code: "(\w{4}-){4}\w{4}" \}$)"));
  EXPECT_EQ(ReasonOf(Make("ada", "StartMatch", "room", "taken_room")), "NOT_HOST");
  EXPECT_THAT(*Make("teacher", "JoinRoom", "room", "taken_room"),
              testing::AllOf(HasSubstr("may_host: true"), HasSubstr("Ada Marmalade"),
                             Not(HasSubstr("Queen Bee"))));
  for (const auto& reply : {Make("teacher", "GetMarkSheet", "room", "members_room"),
                            Make("teacher", "ListMatches", "", "", "hosted: true"),
                            Make("teacher", "GetTournament", "tournament", "tournament")})
    EXPECT_THAT(*reply, testing::AllOf(HasSubstr("Ada Marmalade"), Not(HasSubstr("Queen Bee"))));
}

TEST_F(ReleasedSchool, SlipsStillWorkAndOldMarksCanBeStruck) {
  EXPECT_THAT(*Make("stranger", "SignIn", "code", "zebedee_code"), HasSubstr("Zebedee Quill"));
  EXPECT_THAT(*Make("teacher", "GetGroup", "group", "group"),
              testing::AllOf(HasSubstr(facts.at("zebedee_code")), HasSubstr("rounds: 2")));
  EXPECT_THAT(*Make("teacher", "UpdateGroup", "group", "group",
                    "strike { match: 1 room_id: '" + facts.at("members_room") + "' }"),
              testing::AllOf(HasSubstr("rounds: 1"), Not(HasSubstr("rounds: 2"))));
}

TEST_F(ReleasedSchool, ADroppedPupilMakesNoPlayersAndARemovedNameIsInNoList) {
  service->Reconfigure(kUnthrottled, "sesame");
  EXPECT_EQ(ReasonOf(Make("dora", "CreateGroup", "", "", "name: 'Mine'")), "NOT_ORGANISER");
  EXPECT_THAT(*Make("host", "ListMatches"),
              testing::AllOf(HasSubstr(facts.at("rude_room")), Not(HasSubstr("Rudeword"))));
}

}  // namespace
}  // namespace parlour::test
