// The call that reads a mark sheet: whose rows the caller gets, and under what names.
#include <algorithm>

#include "common/text/text.h"
#include "server/room/marks.h"
#include "server/room/naming.h"
#include "server/service/groups/group_service.h"
#include "server/service/paging.h"
#include "server/service/results/mark_grid.h"
#include "server/service/results/mark_sheet.h"
#include "server/service/results/results_service.h"

namespace parlour {
namespace {

// What a room's state says about the sheet that one caller may have.
struct SheetRules {
  Names names;
  bool whole = false;         // Otherwise only the caller's own rows.
  bool lists_absent = false;  // The whole group is expected in the room.
  std::optional<v1::Match> unfinished;
};

SheetRules SheetRulesOf(const room::State& state, const std::string& caller, bool runs_group) {
  const bool no_group = state.origin.group.empty();
  const bool in_charge = no_group ? state.InCharge(caller) : runs_group;
  SheetRules rules{.names = state.order.names,
                   .whole = in_charge || (no_group && state.rules().contest),
                   .lists_absent = state.rules().hosting == room::Hosting::kOrganisers};
  for (auto& [player, name] : rules.names) {
    if (in_charge && !name.real.empty()) name.name = name.real;
  }
  const auto add = [&](const v1::Player& player) {
    rules.names.try_emplace(player.id(), RoomName{.name = player.name()});
  };
  for (const room::Seat& seat : state.seats) add(seat.player);
  for (const PlayerList& others : {state.spectators, state.door.departed, state.Removed()})
    std::ranges::for_each(others, add);
  if (state.match.rounds > 0 && !state.match.result) rules.unfinished = UnfinishedMatch(state);
  return rules;
}

// The match of this number, or for 0 the latest.
Result<v1::Match> FindMatch(ResultsStore& results, const std::string& room, int number,
                            const std::optional<v1::Match>& unfinished) {
  const bool wants_latest = number == 0;
  const auto is_wanted = [&](const v1::Match& match) {
    return wants_latest || match.result().match() == number;
  };
  if (unfinished && !wants_latest && is_wanted(*unfinished)) return *unfinished;
  for (MatchRange range{.limit = 20}; range.before != 0;) {
    const auto page = results.MatchesIn(room, range);
    PARLOUR_TRY(page);
    const auto found = std::ranges::find_if(page->matches, is_wanted);
    if (found != page->matches.end()) return *found;
    range.before = page->next_before;
  }
  if (unfinished && wants_latest) return *unfinished;
  return Refuse(reason::kNoMatch, "That room has no such match.");
}

void AddAbsent(const room::Roster& roster, const v1::Match& match, const Names& names,
               std::vector<v1::Mark>& marks) {
  std::vector<v1::Mark> absent;
  for (const auto& [id, member] : roster.members) {
    const auto is_own = [&player = id](const auto& one) { return one.player().id() == player; };
    // The result leaves out a removed player, who may have marks.
    const bool played = names.at(id).removed ? std::ranges::any_of(marks, is_own)
                                             : std::ranges::any_of(match.result().scores(), is_own);
    if (member.dropped || played) continue;
    v1::Mark& mark = absent.emplace_back();
    mark.mutable_player()->set_id(id);
    mark.mutable_player()->set_name(member.whole_name);
    mark.set_unix_time_ms(match.unix_time_ms());
    mark.set_room_code(match.room_code());
    mark.set_match(match.result().match());
    mark.set_game(match.result().game());
    mark.set_absent(true);
  }
  std::ranges::sort(absent, {}, [](const v1::Mark& mark) { return Folded(mark.player().name()); });
  marks.insert(marks.end(), absent.begin(), absent.end());
}

}  // namespace

Result<MarkPage> ResultsService::MarksOfRoom(const Caller& caller, LiveRoom& room, int& number,
                                             std::int64_t after, int limit) const {
  const std::string& player = caller.player().id();
  const auto roster = context_.rooms.rosters.Of(room.group());
  const bool runs_group = context_.VisibleTo(caller).Runs(room.group());
  SheetRules rules =
      room.Read([&](const room::State& state) { return SheetRulesOf(state, player, runs_group); });
  for (const auto& [id, member] : roster->members) rules.names[id].name = member.whole_name;
  const auto match = FindMatch(*context_.stores.results, room.id(), number, rules.unfinished);
  PARLOUR_TRY(match);
  number = match->result().match();
  auto page = context_.stores.results->MarksOfMatch(room.id(), number, after, limit);
  PARLOUR_TRY(page);
  // A stored mark has the name of the player's account, which a public room may have kept hidden.
  for (v1::Mark& mark : page->marks) {
    if (!IsBot(mark.player())) mark.mutable_player()->set_name(room::kFormerName);
    RenamePlayers(rules.names, mark);
  }
  if (rules.lists_absent && page->next_after == 0)
    AddAbsent(*roster, *match, rules.names, page->marks);
  if (!rules.whole)
    std::erase_if(page->marks, [&](const v1::Mark& mark) { return mark.player().id() != player; });
  return page;
}

Result<v1::GetMarkSheetResponse> ResultsService::GetMarkSheet(
    const Caller& caller, const v1::GetMarkSheetRequest& request) {
  // A page token is MATCH:MARK, so that a match which ends meanwhile does not become the latest.
  const std::string& token = request.page_token();
  const std::size_t colon = token.find(':');
  int match = token.empty() ? request.match() : ReadInt(token.substr(0, colon)).value_or(-1);
  const std::int64_t after = token.empty() ? 0 : ParseInteger(token.substr(colon + 1)).value_or(-1);
  if (!token.empty() && (colon == std::string::npos || match < 0 || after < 0))
    return BadPageToken();
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Visibility visibility = context_.VisibleTo(caller);
  if (request.has_group()) PARLOUR_TRY(CheckInGroup(visibility, request.group()));
  const auto room =
      request.has_group() ? RoomPtr() : finder_.FindWithResults(caller, request.room());
  PARLOUR_TRY(room);
  const int limit = request.grid() ? std::numeric_limits<int>::max() : kMarksInAPage;
  auto page = request.has_group()
                  ? context_.stores.groups->Marks(
                        {.group = request.group(),
                         .player = visibility.Runs(request.group()) ? "" : caller.player().id(),
                         .since = Time(request.since_unix_time_ms()),
                         .after = after,
                         .limit = limit})
                  : MarksOfRoom(caller, **room, match, after, limit);
  PARLOUR_TRY(page);
  const std::string group = request.has_group() ? request.group() : (*room)->group();
  const std::string group_name =
      visibility.MaySeeInto(group) ? context_.rooms.rosters.Of(group)->name : "";
  v1::GetMarkSheetResponse response;
  if (request.grid()) {
    response.set_csv(GridAsCsv(GridOf(page->marks, !request.has_group()), group_name));
    return response;
  }
  room::WordMarks(page->marks);
  response.mutable_marks()->Add(page->marks.begin(), page->marks.end());
  response.set_csv(MarksAsCsv(page->marks, after == 0, group_name));
  if (page->next_after != 0)
    response.set_next_page_token(fmt::format("{}:{}", std::max(match, 0), page->next_after));
  return response;
}

}  // namespace parlour
