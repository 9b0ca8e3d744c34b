// The calls by which players get their own data, or have it erased.
#include "common/text/text.h"
#include "server/room/marks.h"
#include "server/room/naming.h"
#include "server/room/view.h"
#include "server/service/admin/forgetting.h"
#include "server/service/paging.h"
#include "server/service/players/account_service.h"
#include "server/service/results/mark_sheet.h"
#include "server/service/tournaments/rules.h"
#include "server/service/tournaments/table.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

// A page token that starts with this asks for the marks after a key. They come before the rooms.
constexpr std::string_view kMarksToken = "m";

// The next page starts in the first of the player's rooms after `room_key`, after `revision`.
struct ExportCursor {
  std::int64_t room_key = 0;
  std::int64_t revision = 0;
};

Result<ExportCursor> ReadExportCursor(std::string_view token) {
  const std::size_t colon = token.find(':');
  const ExportCursor cursor{ParseInteger(token.substr(0, colon)).value_or(-1),
                            ParseInteger(token.substr(colon + 1)).value_or(-1)};
  if (colon == std::string_view::npos || cursor.room_key < 0 || cursor.revision < 0)
    return BadPageToken();
  return cursor;
}

Result<> ExportAccount(const Stores& stores, const v1::Player& player,
                       v1::ExportPlayerResponse& response) {
  const auto ratings = stores.accounts->RatingsOf(player.id());
  PARLOUR_TRY(ratings);
  const auto groups = stores.groups->GroupsOf(player.id());
  PARLOUR_TRY(groups);
  *response.mutable_player() = player;
  response.mutable_ratings()->insert(ratings->begin(), ratings->end());
  for (const v1::Group& group : *groups) response.add_group_names(group.name());
  const auto sets = stores.teaching->SetsOf(player.id());
  PARLOUR_TRY(sets);
  for (const v1::PuzzleSet& set : *sets) *response.add_sets() = set.config();
  const auto programs = stores.teaching->ProgramsOf(player.id());
  PARLOUR_TRY(programs);
  response.mutable_programs()->Add(programs->begin(), programs->end());
  const auto tournaments = stores.tournaments->WholeWith(player.id());
  PARLOUR_TRY(tournaments);
  for (const v1::Tournament& whole : *tournaments) {
    auto& part = *response.add_tournaments();
    v1::Tournament& shown = *part.mutable_tournament() = whole;
    tournament::AddStandings(whole, shown);
    if (const int own = tournament::IndexOf(shown, player.id()); own >= 0)
      *part.mutable_entrant() = shown.entrants(own);
    shown.clear_entrants();
    shown.clear_rounds();
    shown.clear_winners();
    if (shown.organiser().id() != player.id()) shown.mutable_organiser()->set_name(room::kUnnamed);
  }
  return Ok{};
}

// Sets the next page's token if there are more marks.
Result<> ExportMarks(const Stores& stores, const v1::Player& player, std::string_view token,
                     v1::ExportPlayerResponse& response) {
  const auto after =
      token.empty() ? 0 : ParseInteger(token.substr(kMarksToken.size())).value_or(-1);
  if (after < 0) return BadPageToken();
  auto page = stores.accounts->MarksOf(player.id(), after, kMarksInAPage);
  PARLOUR_TRY(page);
  room::WordMarks(page->marks);
  response.mutable_marks()->Add(page->marks.begin(), page->marks.end());
  if (page->next_after != 0)
    response.set_next_page_token(fmt::format("{}{}", kMarksToken, page->next_after));
  return Ok{};
}

Result<> CheckLeavesNoGroupUnrun(const Stores& stores, const std::string& player) {
  const auto groups = stores.groups->GroupsOf(player);
  PARLOUR_TRY(groups);
  for (const v1::Group& group : *groups) {
    if (group.organiser().id() != player || !group.co_organisers().empty() ||
        group.restorable_until_unix_time_ms() != 0)
      continue;
    return Refuse(
        reason::kStillOrganiser,
        "You are the only organiser of {group}, whose marks would be lost. First invite a "
        "co-organiser, or delete the group.",
        "group"_a = group.name());
  }
  return Ok{};
}

// The record as the player sees it, if it concerns them. It leaves out other people's names, which
// the room may have hidden since.
std::optional<v1::Event> OwnEvent(const Record& record, const std::string& player) {
  v1::Event event = room::Project(record, player);
  bool named = false;
  Names others;
  ForEachPlayer(event, [&](const v1::Player& one) {
    named = named || one.id() == player;
    if (one.id() != player && !one.id().empty() && !IsBot(one))
      others[one.id()] = {.name = room::kUnnamed};
  });
  if (!named) return std::nullopt;
  return room::Project(record, player, others);
}

}  // namespace

Result<v1::ExportPlayerResponse> AccountService::ExportPlayer(
    const Caller& caller, const v1::ExportPlayerRequest& request) {
  constexpr int kRecordsAtOnce = 500;
  const std::string& player = caller.player().id();
  const std::string& token = request.page_token();
  const bool in_marks = token.empty() || token.starts_with(kMarksToken);
  auto cursor = in_marks ? ExportCursor() : ReadExportCursor(token);
  PARLOUR_TRY(cursor);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::ExportPlayerResponse response;
  if (token.empty()) PARLOUR_TRY(ExportAccount(context_.stores, caller.player(), response));
  if (in_marks) PARLOUR_TRY(ExportMarks(context_.stores, caller.player(), token, response));
  if (!response.next_page_token().empty()) return response;
  while (response.ByteSizeLong() < kFullPageBytes / 2) {
    const auto room = context_.stores.accounts->NextRoomWith(player, cursor->room_key);
    PARLOUR_TRY(room);
    if (!*room) return response;
    auto& history = *response.add_rooms();
    history.set_room_id((*room)->id);
    for (std::int64_t full = cursor->revision; cursor->revision == full; full += kRecordsAtOnce) {
      if (history.ByteSizeLong() >= kFullPageBytes / 2) {
        response.set_next_page_token(fmt::format("{}:{}", (*room)->key - 1, cursor->revision));
        return response;
      }
      const auto scanned = context_.rooms.journal.Scan(
          (*room)->id, cursor->revision, kRecordsAtOnce, [&](const Record& record) {
            ++cursor->revision;
            if (auto event = OwnEvent(record, player)) *history.add_events() = *std::move(event);
          });
      if (!scanned && scanned.error().reason != reason::kRoomDamaged) return scanned.error();
    }
    *cursor = {.room_key = (*room)->key};
  }
  response.set_next_page_token(fmt::format("{}:0", cursor->room_key));
  return response;
}

// The slow step is left to maintenance, which does it for many players at once. Otherwise anybody
// could keep the server busy cleaning its database.
Result<v1::ForgetPlayerResponse> AccountService::ForgetPlayer(
    const Caller& caller, const v1::ForgetPlayerRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::string& player = caller.player().id();
  PARLOUR_TRY(CheckLeavesNoGroupUnrun(context_.stores, player));
  const auto asked = context_.stores.groups->SetForgetRequest(player, true);
  PARLOUR_TRY(asked);
  if (!*asked) PARLOUR_TRY(BeginForgetting(context_, player));
  v1::ForgetPlayerResponse response;
  response.set_awaits_organiser(*asked);
  log::Info("A player asked to be forgotten.", {{"player", player}});
  return response;
}

}  // namespace parlour
