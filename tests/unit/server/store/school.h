// A teacher and her class on a server over the real database.
#pragma once

#include <fmt/format.h>

#include <map>
#include <string>

#include "tests/unit/server/store/durable_server.h"

namespace parlour::test {

// Teacher owns the group, and each of its members has signed in with their slip.
class School : public DurableServer {
 public:
  static constexpr const char* kAdminToken = "admin";
  // Everybody may answer this, and "13 + 13 + 4" scores 10.
  static constexpr const char* kOnePuzzle =
      "countdown { format: COUNTDOWN_FORMAT_EVERYONE puzzles { tiles: [13, 13, 4] target: 30 } }";

  explicit School(const std::string& names = R"(Ada\nBob\nCy)", const Limits& limits = kPatient)
      : DurableServer(limits), group(MakeGroup("Teacher", names)) {}

  // Returns the field that names it in a request.
  std::string MakeGroup(const std::string& owner, const std::string& names) {
    const auto made =
        Ask(&GroupService::CreateGroup, As(owner), "name: '7B' names: '" + names + "'");
    for (const v1::GroupMember& member : made->group().members()) {
      codes[member.player().name()] = member.code();
      Adopt(*Redeem(member.code()));
    }
    return "group: '" + made->group().id() + "' ";
  }

  Result<v1::SignInResponse> Redeem(const std::string& typed) {
    return Ask(&AccountService::SignIn, {}, "code: '" + typed + "'");
  }

  Result<v1::UpdateGroupResponse> Change(const std::string& change,
                                         const std::string& organiser = "Teacher") {
    return Ask(&GroupService::UpdateGroup, As(organiser), group + change);
  }

  Result<v1::AcceptInvitationResponse> AddCoOrganiser(const std::string& name) {
    return Ask(&GroupService::AcceptInvitation, As(name),
               "invitation: '" + Change("invite_organiser: true")->invitation() + "'");
  }

  // The teacher makes a room without taking a seat, and the others join it.
  bool OpenLesson(const std::vector<std::string>& others, const std::string& options = "",
                  const std::string& config = kOnePuzzle) {
    return Create("Teacher", group + "spectate: true config {" + config + "}" + options) &&
           std::ranges::all_of(others, [&](const std::string& name) { return bool{Join(name)}; });
  }

  // Plays the room's one puzzle, which only this player solves.
  bool PlayWonBy(const std::string& name, const std::string& host = "Teacher") {
    if (!Start(host) || !Move(name, "countdown { answer: '13 + 13 + 4' }")) return false;
    return View(host).phase() != v1::ROOM_PHASE_ROUND || EndRound(host);
  }

  // Such as "Ada 10, Bob 0", or the reason for the refusal.
  std::string League(const std::string& viewer = "Teacher") {
    const auto found = Ask(&GroupService::GetGroup, As(viewer), group);
    if (!found) return ReasonOf(found);
    std::vector<std::string> rows;
    for (const v1::GroupMember& member : found->group().members())
      rows.push_back(fmt::format("{} {}", member.player().name(), member.points()));
    return fmt::format("{}", fmt::join(rows, ", "));
  }

  // Such as "Ada 10, Bob absent", or the reason for the refusal.
  std::string Sheet(const std::string& viewer, const std::string& request) {
    const auto sheet = Ask(&ResultsService::GetMarkSheet, As(viewer), request);
    if (!sheet) return ReasonOf(sheet);
    std::vector<std::string> rows;
    for (const v1::Mark& mark : sheet->marks())
      rows.push_back(mark.player().name() + " " +
                     (mark.absent() ? "absent" : std::to_string(mark.points())));
    std::ranges::sort(rows);
    return fmt::format("{}", fmt::join(rows, ", "));
  }

  std::string ThisRoom() const { return "room: '" + room + "' "; }

  // Returns the field that names it in a request.
  std::string MakeTournament(const std::string& options, const std::vector<std::string>& entrants) {
    const auto made = Ask(&TournamentService::CreateTournament, As("Teacher"),
                          "options { name: 'Cup' config { countdown {} } " + options + "}");
    std::string named = "tournament: '" + made->tournament().code() + "' ";
    for (const std::string& name : entrants) {
      if (!Ask(&TournamentService::EnterTournament, As(name), named)) return "";
    }
    return named;
  }

  // Makes the first match's room the current one.
  void StartTournament(const std::string& named) {
    const auto started = Ask(&TournamentService::UpdateTournament, As("Teacher"),
                             named + "phase: TOURNAMENT_PHASE_PLAYING");
    room = started->tournament().rounds(0).pairings(0).room_id();
  }

  Caller Admin() {
    service->part<AdminService>().set_token(kAdminToken);
    return {.token = kAdminToken};
  }

  std::map<std::string, std::string> codes;
  std::string group;
};

}  // namespace parlour::test
