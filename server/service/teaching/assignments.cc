// The calls that make, change and play assignments.
#include <set>

#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/arranged.h"
#include "server/room/config.h"
#include "server/service/admin/all_rooms.h"
#include "server/service/groups/group_service.h"
#include "server/service/rooms/new_room.h"
#include "server/service/teaching/contest.h"
#include "server/service/teaching/teaching_service.h"

namespace parlour {
namespace {

Result<> CheckDueTime(std::int64_t due, Time now) {
  if (Time(due) > now && Time(due) <= now + std::chrono::years(2)) return Ok{};
  return Refuse(reason::kBadRequest, "The due time must be in the next two years.",
                "detail"_a = "due_time");
}

Result<> CheckIsMember(const room::Roster& roster, const std::string& player) {
  if (roster.RoleOf(player) == v1::GROUP_ROLE_MEMBER) return Ok{};
  return Refuse(reason::kPlayerNotFound, "No member of {group} has the id {player}.",
                "group"_a = roster.name, "player"_a = Excerpt(player));
}

// The options of an assignment's rooms, which nobody hosts.
Result<v1::RoomConfig> ResolveForAssignment(v1::RoomConfig config) {
  if (config.has_seed() || config.has_teams() || config.wait_for_host())
    return Refuse(reason::kBadConfig, "An assignment has no seed or teams, and waits for no host.");
  config.set_clocks(config.clocks());
  config.set_pause_seconds(0);
  return room::ResolveConfig(std::move(config));
}

Directory::Rooms OpenRoomsOf(const Directory::Rooms& rooms, const std::string& assignment) {
  Directory::Rooms open;
  for (const auto& room : rooms) {
    // A room that is closing has marks which the store does not have yet, so it still counts.
    if (room->ReadUncommitted([](const room::State& state) {
          return state.origin.arrangement.assignment();
        }) == assignment &&
        !room->Read(std::mem_fn(&room::State::closed)))
      open.push_back(room);
  }
  return open;
}

Result<int> StopRooms(RoomContext& context, const v1::Assignment& assignment) {
  return ActInRooms(context.clock,
                    OpenRoomsOf(context.directory.OfGroup(assignment.group()), assignment.id()),
                    [](const room::State& state, Time /*now*/) {
                      return room::StopArranged(state, "", v1::CLOSE_REASON_ASSIGNMENT_ENDED);
                    });
}

Result<v1::Event::RoomCreated> NextRoom(const v1::Assignment& assignment,
                                        std::span<const v1::Mark> own_marks, bool before_due) {
  std::set<int> finished;
  for (const v1::Mark& mark : own_marks) finished.insert(mark.round());
  int before = 0;
  while (finished.contains(before + 1)) ++before;
  if (before >= assignment.puzzles())
    return Refuse(reason::kAlreadyDone, "You have finished every puzzle of this assignment.");
  if (room::CountPuzzles(assignment.config()) == 0)
    return Refuse(reason::kAssignmentClosed, "The server has lost the key to these puzzles.");
  int count = 1;
  while (IsContest(assignment) && count < kMostOwnPuzzles && !finished.contains(before + count + 1))
    ++count;
  const auto config = room::ResolveConfig(room::WithPuzzles(assignment.config(), before, count));
  PARLOUR_TRY(config);
  v1::Event::RoomCreated created;
  created.set_kind(v1::ROOM_KIND_ASSIGNMENT);
  created.set_group(assignment.group());
  *created.mutable_config() = *config;
  v1::Arrangement& arrangement = *created.mutable_arrangement();
  arrangement.set_assignment(assignment.id());
  arrangement.set_puzzles_before(before);
  arrangement.set_withholds_solutions(IsContest(assignment) ||
                                      (assignment.solutions_after_due() && before_due));
  return created;
}

}  // namespace

Result<v1::Assignment> TeachingService::FindAssignment(const Caller& caller,
                                                       const std::string& id) const {
  auto found = store().FindAssignment(id);
  PARLOUR_TRY(found);
  const v1::GroupRole role = context_.VisibleTo(caller).RoleIn(*found ? (*found)->group() : "");
  if (role == v1::GROUP_ROLE_ORGANISER ||
      (role == v1::GROUP_ROLE_MEMBER && IsFor(**found, caller.player().id())))
    return **std::move(found);
  return Refuse(reason::kAssignmentNotFound, "You have no such assignment.");
}

Result<v1::Assignment> TeachingService::FindToChange(const Caller& caller,
                                                     const std::string& id) const {
  auto assignment = FindAssignment(caller, id);
  if (assignment) PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), assignment->group()));
  return assignment;
}

Result<> TeachingService::AddPuzzles(const Caller& caller,
                                     const v1::CreateAssignmentRequest& request,
                                     v1::Assignment& assignment) const {
  constexpr int kFewestLocks = 100;
  constexpr int kMostLocks = 1'000;
  v1::RoomConfig asked = request.config();
  if (room::CountPuzzles(asked) > 0)
    return Refuse(reason::kBadConfig, "An assignment takes its puzzles from a set.");
  if (request.has_contest_locks()) {
    const GameKind* game = FindGame(asked.game_case());
    if (game == nullptr || game->sets.deal_contest == nullptr ||
        request.contest_locks() < kFewestLocks || request.contest_locks() > kMostLocks)
      return Refuse(reason::kBadConfig, "A contest has {least} to {most} locks, and their options.",
                    "least"_a = kFewestLocks, "most"_a = kMostLocks, "detail"_a = "contest_size");
    game->sets.set_contest_options(asked);
  } else {
    const auto set = FindSet(caller, request.puzzle_set());
    PARLOUR_TRY(set);
    asked = set->config();
    asked.MergeFrom(request.config());
    if (room::CountPuzzles(asked) == 0)
      return Refuse(reason::kBadConfig, "The set has no puzzles of that game.");
  }
  const auto title = room::CleanTitle(asked.title());
  PARLOUR_TRY(title);
  const auto config = ResolveForAssignment(asked);
  PARLOUR_TRY(config);
  (*assignment.mutable_config() = *config).set_title(*title);
  if (!request.has_contest_locks()) {
    assignment.set_puzzles(room::CountPuzzles(asked));
    assignment.set_solutions_after_due(request.solutions_after_due());
    return Ok{};
  }
  assignment.set_puzzles(request.contest_locks());
  PARLOUR_TRY(DealContest(assignment, context_.rooms.random));
  PARLOUR_TRY(NextRoom(assignment, {}, /*before_due=*/true));  // It checks the options with locks.
  return Ok{};
}

Result<v1::CreateAssignmentResponse> TeachingService::CreateAssignment(
    const Caller& caller, const v1::CreateAssignmentRequest& request) {
  constexpr int kMostAssignments = 1'000;
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  PARLOUR_TRY(CheckRunsGroup(context_.VisibleTo(caller), request.group()));
  PARLOUR_TRY(CheckDueTime(request.due_unix_time_ms(), context_.rooms.clock.UnixTime()));
  v1::Assignment assignment;
  assignment.set_id(IdForRequest(caller.player().id() + request.group(), request.request_id(),
                                 context_.rooms.random));
  assignment.set_group(request.group());
  assignment.set_due_unix_time_ms(request.due_unix_time_ms());
  const auto roster = context_.rooms.rosters.Of(request.group());
  for (const std::string& member : std::set(request.members().begin(), request.members().end())) {
    PARLOUR_TRY(CheckIsMember(*roster, member));
    assignment.add_members(member);
  }
  PARLOUR_TRY(AddPuzzles(caller, request, assignment));
  const std::scoped_lock lock(changing_);
  const auto repeated = store().FindAssignment(assignment.id());
  PARLOUR_TRY(repeated);
  const auto count = store().CountAssignments(request.group());
  PARLOUR_TRY(count);
  if (!*repeated && *count >= kMostAssignments)
    return Refuse(reason::kTooLong, "A group may have {most} assignments. Delete one first.",
                  "most"_a = kMostAssignments);
  if (!*repeated) PARLOUR_TRY(store().SaveAssignment(assignment));
  const auto shown = ForOrganiser(repeated->value_or(assignment));
  PARLOUR_TRY(shown);
  v1::CreateAssignmentResponse response;
  *response.mutable_assignment() = *shown;
  return response;
}

// Rooms are stopped before the change is stored, so a crash between the two leaves none open.
Result<> TeachingService::Change(const v1::UpdateAssignmentRequest& request,
                                 v1::Assignment& assignment) const {
  const std::string& member = request.has_add() ? request.add() : request.member();
  if (request.has_add() || !member.empty())
    PARLOUR_TRY(CheckIsMember(*context_.rooms.rosters.Of(assignment.group()), member));
  if (request.has_due_unix_time_ms()) {
    PARLOUR_TRY(CheckDueTime(request.due_unix_time_ms(), context_.rooms.clock.UnixTime()));
    if (member.empty()) {
      assignment.set_due_unix_time_ms(request.due_unix_time_ms());
    } else {
      (*assignment.mutable_extensions())[member] = request.due_unix_time_ms();
    }
  } else if (request.has_closed()) {
    if (request.closed()) PARLOUR_TRY(StopRooms(context_.rooms, assignment));
    assignment.set_closed(request.closed());
  } else if (request.has_add()) {
    if (!IsFor(assignment, member)) assignment.add_members(member);
  } else if (!request.another_go()) {
    return Refuse(reason::kBadRequest, "The request needs a change, such as closed.");
  } else {
    if (IsContest(assignment) && !member.empty())
      return Refuse(reason::kBadRequest, "A contest starts again only for everybody.");
    if (IsContest(assignment)) {
      PARLOUR_TRY(StopRooms(context_.rooms, assignment));
      PARLOUR_TRY(DealContest(assignment, context_.rooms.random));
    }
    assignment.set_closed(false);
    return store().SaveWithAnotherGo(assignment, member);
  }
  return store().SaveAssignment(assignment);
}

Result<v1::UpdateAssignmentResponse> TeachingService::UpdateAssignment(
    const Caller& caller, const v1::UpdateAssignmentRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::scoped_lock lock(changing_);
  auto assignment = FindToChange(caller, request.assignment());
  PARLOUR_TRY(assignment);
  PARLOUR_TRY(Change(request, *assignment));
  const auto shown = ForOrganiser(*assignment);
  PARLOUR_TRY(shown);
  v1::UpdateAssignmentResponse response;
  *response.mutable_assignment() = *shown;
  return response;
}

Result<v1::DeleteAssignmentResponse> TeachingService::DeleteAssignment(
    const Caller& caller, const v1::DeleteAssignmentRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::scoped_lock lock(changing_);
  const auto assignment = FindToChange(caller, request.assignment());
  PARLOUR_TRY(assignment);
  PARLOUR_TRY(StopRooms(context_.rooms, *assignment));
  PARLOUR_TRY(store().DeleteAssignment(assignment->id()));
  return v1::DeleteAssignmentResponse();
}

void TeachingService::StartAssignment(const Caller& caller,
                                      const v1::StartAssignmentRequest& request,
                                      Reply<v1::StartAssignmentResponse> reply) {
  PARLOUR_OR_REFUSE(context_.stores.CheckUsable(caller));
  const std::string& member = caller.player().id();
  const std::scoped_lock lock(changing_);
  const auto assignment = FindAssignment(caller, request.assignment());
  PARLOUR_OR_REFUSE(assignment);
  if (context_.VisibleTo(caller).Runs(assignment->group())) {
    reply(Refuse(reason::kNotAMember, "Only the group's members can play its assignment."));
    return;
  }
  if (assignment->closed()) {
    reply(Refuse(reason::kAssignmentClosed, "This assignment takes no more work."));
    return;
  }
  const auto open = OpenRoomsOf(context_.rooms.directory.SeatedIn(member), assignment->id());
  if (!open.empty()) {
    WithRoomCode(std::move(reply))(open.front()->ReadUncommitted(std::mem_fn(&room::State::code)));
    return;
  }
  const auto marks = store().MarksOf(assignment->id(), member);
  PARLOUR_OR_REFUSE(marks);
  auto created = NextRoom(*assignment, *marks,
                          context_.rooms.clock.UnixTime() < Time(DueTimeOf(*assignment, member)));
  PARLOUR_OR_REFUSE(created);
  created->set_id(ToHex(context_.rooms.random.Bytes(kRoomIdBytes)));
  v1::Player player = context_.rooms.rosters.NamedFor(caller.player(), assignment->group(), false);
  player.set_program(IsContest(*assignment));
  OpenArrangedRoom(context_.rooms, {player}, *std::move(created), WithRoomCode(std::move(reply)));
}

}  // namespace parlour
