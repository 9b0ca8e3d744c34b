// The call that reads a mark sheet: whose rows the caller gets, and under what names.
#include <algorithm>

#include "common/text/text.h"
#include "server/service/game_service.h"
#include "server/service/paging.h"
#include "server/service/results/mark_sheet.h"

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
  if (state.match.rounds > 0 && !state.match.result) rules.unfinished = UnfinishedMatch(state);
  return rules;
}

// The match that has the revision `after` in it, or else that of this number, or else the latest.
Result<v1::Match> FindMatch(ResultsStore& results, const std::string& room, int number,
                            std::int64_t after, const std::optional<v1::Match>& unfinished) {
  const auto is_wanted = [&](const v1::Match& match) {
    const v1::MatchResult& result = match.result();
    return after > 0 ? result.started_revision() < after : number == 0 || result.match() == number;
  };
  const bool wants_latest = number == 0 && after == 0;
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

Result<MarkPage> GameService::MarksOfRoom(const Caller& caller,
                                          const v1::GetMarkSheetRequest& request,
                                          std::int64_t after) {
  const std::string& player = caller.player().id();
  const auto room = FindRoomWithResults(caller, request.room());
  PARLOUR_TRY(room);
  const auto roster = context_.rosters.Of((*room)->group());
  const bool runs_group = shared_.VisibleTo(caller).Runs((*room)->group());
  SheetRules rules = (*room)->Read(
      [&](const room::State& state) { return SheetRulesOf(state, player, runs_group); });
  for (const auto& [id, member] : roster->members) rules.names[id].name = member.whole_name;
  const auto match =
      FindMatch(*stores_.results, (*room)->id(), request.match(), after, rules.unfinished);
  PARLOUR_TRY(match);
  auto page = MarksOfMatch(context_.journal, *match, rules.names, after);
  PARLOUR_TRY(page);
  if (rules.lists_absent && page->next_after == 0)
    AddAbsent(*roster, *match, rules.names, page->marks);
  if (!rules.whole)
    std::erase_if(page->marks, [&](const v1::Mark& mark) { return mark.player().id() != player; });
  return page;
}

Result<v1::GetMarkSheetResponse> GameService::GetMarkSheet(const Caller& caller,
                                                           const v1::GetMarkSheetRequest& request) {
  const std::int64_t after =
      request.page_token().empty() ? 0 : ParseInteger(request.page_token()).value_or(-1);
  if (after < 0) return BadPageToken();
  PARLOUR_TRY(stores_.CheckUsable(caller));
  const Visibility visibility = shared_.VisibleTo(caller);
  if (request.has_group()) PARLOUR_TRY(CheckInGroup(visibility, request.group()));
  const auto page =
      request.has_group()
          ? stores_.groups->Marks(
                {.group = request.group(),
                 .player = visibility.Runs(request.group()) ? "" : caller.player().id(),
                 .since = Time(request.since_unix_time_ms()),
                 .after = after,
                 .limit = kMarksInAPage})
          : MarksOfRoom(caller, request, after);
  PARLOUR_TRY(page);
  v1::GetMarkSheetResponse response;
  response.mutable_marks()->Add(page->marks.begin(), page->marks.end());
  response.set_csv(MarksAsCsv(page->marks, after == 0));
  if (page->next_after != 0) response.set_next_page_token(std::to_string(page->next_after));
  return response;
}

}  // namespace parlour
