// Makes every call as every kind of caller, and each call on a room in every kind of room.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/server/store/every_call.h"
#include "tests/unit/server/store/homework.h"

namespace parlour::test {
namespace {

// The tables list who is allowed by these letters, in this order.
constexpr auto kCallers = std::to_array<std::pair<char, const char*>>({{'O', "Teacher"},
                                                                       {'C', "Co"},
                                                                       {'M', "Ada"},
                                                                       {'D', "Dropped"},
                                                                       {'X', "Outsider"},
                                                                       {'G', "Guest"},
                                                                       {'-', nullptr}});
constexpr const char* kAnybody = "OCMDXG-";
constexpr const char* kPlayers = "OCMDXG";

// The teacher runs each room that has a maker. Ada has a seat in all, and so has Guest if they may.
enum Setting : std::uint8_t {
  kGroupRoom,
  kGroupRoomWithGuests,
  kPublicRoom,
  kPrivateRoom,
  kQuickRoom,
  kGroupTournament,
  kOpenTournament,
  kTrainingRoom,
  kDailyRoom,
  kAssignmentRoom,
  kSettings
};

using BySetting = std::array<const char*, kSettings>;
constexpr BySetting kReaders{"OCM", "OCMG", kPlayers, "OMG", kPlayers,
                             "OCM", "OMG",  "M",      "M",   "OCM"};
constexpr BySetting kJoiners{"OCM", "OCMXG", kPlayers, kPlayers, kPlayers,
                             "OCM", "OMG",   "M",      "M",      "OCM"};
constexpr BySetting kHosts{"OC", "OC", "O", "O", "M", "", "", "M", "", ""};
constexpr BySetting kInRoom{"OCM", "OCMG", "OMG", "OMG", "MG", "M", "MG", "M", "M", "M"};
constexpr BySetting kSeated{"M", "MG", "MG", "MG", "MG", "M", "MG", "M", "M", "M"};
constexpr BySetting kSeatedOrHost{"OM", "OMG", "OMG", "OMG", "MG", "M", "MG", "M", "M", "M"};
constexpr BySetting kSeatedOrInCharge{"OCM", "OCMG", "OMG", "OMG", "MG", "M", "MG", "M", "M", "M"};

struct AccessRow {
  const char* call;
  // {0} names the room, {1} the group, {2} the tournament, {3} the set and {4} the assignment.
  const char* request;
  std::map<Setting, const char*> allowed;
};

std::map<Setting, const char*> InEveryRoom(const BySetting& allowed) {
  std::map<Setting, const char*> all;
  for (int setting = 0; setting < kSettings; ++setting)
    all[static_cast<Setting>(setting)] = allowed[setting];
  return all;
}

std::map<Setting, const char*> InEveryRoom(const char* allowed) {
  BySetting same;
  same.fill(allowed);
  return InEveryRoom(same);
}

std::map<Setting, const char*> Only(const char* allowed) { return {{kGroupRoom, allowed}}; }

std::map<Setting, const char*> InTournaments(const char* of_group, const char* open) {
  return {{kGroupTournament, of_group}, {kOpenTournament, open}};
}

std::vector<AccessRow> RoomRows() {
  return {
      {"GetRoom", "{0}", InEveryRoom(kReaders)},
      {"ListEvents", "{0}", InEveryRoom(kReaders)},
      {"WatchRoom", "{0}", InEveryRoom(kReaders)},
      {"Play", "{0}", InEveryRoom(kReaders)},
      {"PollRoom", "{0}", InEveryRoom(kReaders)},
      {"ListMatches", "{0}", InEveryRoom(kReaders)},
      {"GetMarkSheet", "{0}", InEveryRoom(kReaders)},
      {"JoinRoom", "{0} spectate: true", InEveryRoom(kJoiners)},
      {"LeaveRoom", "{0}", InEveryRoom(kPlayers)},
      {"SendChat", "{0} text: 'Hello'", InEveryRoom(kInRoom)},
      {"SubmitMove", "{0} countdown {{ pass_turn {{}} }}", InEveryRoom(kSeated)},
      {"AskForRematch", "{0}", InEveryRoom(kSeated)},
      {"GoOnWithout", "{0}", InEveryRoom(kSeatedOrInCharge)},
      {"SetAlerts", "{0}", InEveryRoom(kSeatedOrHost)},
      {"RemovePlayer", "{0} player: 'Nobody'", InEveryRoom(kHosts)},
      {"ManagePlayer", "{0} player: 'Nobody' muted: true", InEveryRoom(kHosts)},
      {"AddBots", "{0} count: 0", InEveryRoom(kHosts)},
      {"UpdateRoom", "{0} closed_to_newcomers: true", InEveryRoom(kHosts)},
      {"StartMatch", "{0}", InEveryRoom(kHosts)},
      {"EndRound", "{0}", InEveryRoom(kHosts)},
      {"PauseMatch", "{0}", InEveryRoom(kHosts)},
      {"ResumeMatch", "{0}", InEveryRoom(kHosts)},
      {"EndMatch", "{0}", InEveryRoom(kHosts)},
  };
}

std::vector<AccessRow> GroupRows() {
  return {
      {"CreateRoom", "{1}", Only("OC")},
      {"GetGroup", "{1}", Only("OCM")},
      {"GetMarkSheet", "{1}", Only("OCM")},
      {"ListRatings", "{1} game: GAME_LOCK", Only("OCM")},
      {"ListGroupMatches", "{1}", Only("OC")},
      {"UpdateGroup", "{1} add: 'Eve'", Only("OC")},
      {"UpdateGroup", "{1} name: '8B'", Only("OC")},
      {"PreviewNames", "{1} names: 'Bob'", Only("OC")},
      {"UpdateGroup", "{1} drop: 'Bob'", Only("OC")},
      {"UpdateGroup", "{1} restore: 'Dropped'", Only("OC")},
      {"UpdateGroup", "{1} new_code: 'Bob'", Only("OC")},
      {"UpdateGroup", "{1} rename {{ member: 'Bob' name: 'Rob' }}", Only("OC")},
      {"UpdateGroup", "{1} grant_forget: 'Bob'", Only("OC")},
      {"UpdateGroup", "{1} decline_forget: 'Bob'", Only("OC")},
      {"UpdateGroup", "{1} strike {{}}", Only("OC")},
      {"UpdateGroup", "{1} invite_organiser: true", Only("O")},
      {"UpdateGroup", "{1} remove_organiser: 'Co'", Only("OC")},
      {"UpdateGroup", "{1} remove_organiser: 'Teacher'", Only("O")},
      {"DeleteGroup", "{1}", Only("O")},
      {"AcceptInvitation", "invitation: 'wrong'", Only("OCG")},
      {"CreateTournament", "options {{ name: 'Cup' {1} }}", Only("OC")},
      {"GetTournament", "{2}", InTournaments("OCM", kPlayers)},
      {"GetTournament", "{2} brief: true", InTournaments("OCM", kPlayers)},
      {"WatchTournament", "{2}", InTournaments("OCM", kPlayers)},
      {"EnterTournament", "{2}", InTournaments("M", kPlayers)},
      {"UpdateTournament", "{2} phase: TOURNAMENT_PHASE_PAUSED", InTournaments("OC", "O")},
  };
}

std::vector<AccessRow> TeachingRows() {
  const auto only = [](const char* allowed) {
    return std::map<Setting, const char*>{{kAssignmentRoom, allowed}};
  };
  return {
      {"CreateSet", "", only("OCG")},
      {"GetSet", "{3}", only("OC")},
      {"UpdateSet", "{3}", only("OC")},
      {"DeleteSet", "{3}", only("O")},
      {"CreateAssignment", "{1} {3}", only("OC")},
      {"ListAssignments", "{1}", only("OCM")},
      {"GetAssignment", "{4}", only("OCM")},
      {"GetAssignment", "{4} discuss: 1", only("OC")},
      {"UpdateAssignment", "{4} closed: true", only("OC")},
      {"DeleteAssignment", "{4}", only("OC")},
      {"StartAssignment", "{4}", only("M")},
      {"GetTermReport", "{1}", only("OCM")},
      {"UpdateGroup", "{1} table_shown: TABLE_SHOWN_ALL", only("OC")},
      {"UpdateGroup", "{1} lesson {{}}", only("OC")},
  };
}

// These name no room or group. What the lists leave out is tested in privacy_test.cc.
std::vector<AccessRow> OtherRows() {
  std::vector<AccessRow> rows = {{"UpdateOrganiserKey", "saved: true", Only("OC")}};
  for (const char* call : {"AllowByLink", "CheckAnswer", "CheckRoomCode", "CreatePlayer",
                           "DealPuzzles", "ListOptions", "ListRatings", "ListRooms", "ProveServer",
                           "ReadPuzzles", "RedeemTicket", "RunLab", "SignIn", "SolveCountdown"})
    rows.push_back({call, "", Only(kAnybody)});
  for (const char* call :
       {"CreateGroup", "CreateRoom",      "CreateSignInCode", "ExportPlayer", "ForgetPlayer",
        "GetDaily",    "GetOrganiserKey", "GetPlayer",        "GetProgress",  "ListGroups",
        "ListMatches", "ListPrograms",    "ListSets",         "SaveProgram",  "ListTournaments",
        "QuickMatch",  "RenamePlayer",    "SignOut",          "StartDaily",   "StartTraining"})
    rows.push_back({call, "", Only(kPlayers)});
  for (const char* call :
       {"BanAccount", "CloseRoom", "CreateTicket", "ForgetAccount", "IssueSignInCode",
        "ListAccounts", "ListAllRooms", "RenameAccount", "RevokeTokens", "SendNotice"})
    rows.push_back({call, "", Only("")});
  return rows;
}

class AccessWorld : public Homework {
 public:
  explicit AccessWorld(Setting setting) : Homework(R"(Ada\nBob\nDropped)") {
    MakeGroup("Other teacher", "Outsider");
    EXPECT_TRUE(AddCoOrganiser("Co"));
    EXPECT_TRUE(Arrange(setting));
    EXPECT_TRUE(Change("drop: 'Dropped'"));
    Admin();
  }

  // A call is allowed if it gets past the checks of who is calling, whatever it then says.
  Result<std::string> Make(const AccessRow& row, const char* name) {
    return CallByName(
        *this, name == nullptr ? Caller() : As(name), row.call,
        fmt::format(fmt::runtime(row.request), ThisRoom(), group, tournament_, set_, assignment));
  }

 private:
  bool Arrange(Setting setting) {
    if (setting == kGroupRoom || setting == kGroupRoomWithGuests) {
      const bool guests = setting == kGroupRoomWithGuests;
      return OpenLesson({"Ada", "Dropped"}, guests ? "policy { members_only: false }" : "") &&
             Join("Co", "spectate: true") && (!guests || Join("Guest"));
    }
    if (setting == kPublicRoom || setting == kPrivateRoom) {
      return Create("Teacher",
                    fmt::format("spectate: true private: {}", setting == kPrivateRoom)) &&
             Join("Ada") && Join("Guest");
    }
    if (setting == kQuickRoom) {
      room = Call(&RoomService::QuickMatch, As("Ada"), {})->room().id();
      return bool{Call(&RoomService::QuickMatch, As("Guest"), {})};
    }
    if (setting == kGroupTournament || setting == kOpenTournament) {
      tournament_ = setting == kGroupTournament ? MakeTournament(group, {"Ada", "Dropped"})
                                                : MakeTournament("", {"Ada", "Guest"});
      if (setting == kGroupTournament) {
        EXPECT_TRUE(Ask(&TournamentService::UpdateTournament, As("Dropped"),
                        tournament_ + "withdraw: 'Dropped'") &&
                    Ask(&TournamentService::EnterTournament, As("Bob"), tournament_));
      }
      StartTournament(tournament_);
      return true;
    }
    if (setting == kAssignmentRoom) {
      Assign(set_ = MakeSet());
      return Begin("Ada") == "OK";
    }
    room = setting == kTrainingRoom
               ? Ask(&TrainingService::StartTraining, As("Ada"), "")->room()
               : Ask(&TrainingService::StartDaily, As("Ada"), "game: GAME_LOCK")->room();
    return true;
  }

  std::string tournament_;
  std::string set_;
};

bool RefusesCaller(const Result<std::string>& answer) {
  if (answer) return false;
  const Reason reason = answer.error().reason;
  return reason.status == StatusCode::kPermissionDenied || reason == reason::kBadToken ||
         reason == reason::kGroupNotFound || reason == reason::kSetNotFound ||
         reason == reason::kAssignmentNotFound;
}

void ExpectAllowedAsListed(const std::vector<AccessRow>& rows, Setting setting) {
  std::optional<AccessWorld> world;
  for (const AccessRow& row : rows) {
    if (!row.allowed.contains(setting)) continue;
    std::string allowed;
    for (const auto& [letter, name] : kCallers) {
      if (!world) world.emplace(setting);
      const auto answer = world->Make(row, name);
      if (!RefusesCaller(answer)) allowed += letter;
      if (answer &&
          !testing::Value(row.call, testing::ContainsRegex("^(Get|List|Watch|Play|Poll)")))
        world.reset();
    }
    EXPECT_EQ(allowed, row.allowed.at(setting)) << row.call << " " << row.request;
  }
}

class WhoMay : public testing::TestWithParam<int> {};

TEST_P(WhoMay, MakeEachCallIsAsTheTableSays) {
  for (const auto& rows : {RoomRows(), GroupRows(), TeachingRows(), OtherRows()})
    ExpectAllowedAsListed(rows, static_cast<Setting>(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(InEachKindOfRoom, WhoMay, testing::Range(0, int{kSettings}));

TEST(WhoMayTable, HasARowForEveryCallAndASettingForEveryKindOfRoom) {
  std::set<std::string> listed;
  for (const auto& rows : {RoomRows(), GroupRows(), TeachingRows(), OtherRows()}) {
    for (const AccessRow& row : rows) listed.insert(row.call);
  }
  EXPECT_EQ(listed, EveryCall());
  std::set<int> kinds;
  for (int setting = 0; setting < kSettings; ++setting)
    kinds.insert(AccessWorld(static_cast<Setting>(setting)).View("Ada").kind());
  EXPECT_EQ(kinds.size(), v1::RoomKind_descriptor()->value_count() - 1);
}

}  // namespace
}  // namespace parlour::test
