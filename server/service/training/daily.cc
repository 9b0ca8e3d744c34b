// The calls that play today's puzzles, and show who has solved them.
#include <fmt/ranges.h>

#include <algorithm>

#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/config.h"
#include "server/room/marks.h"
#include "server/service/calendar.h"
#include "server/service/rooms/new_room.h"
#include "server/service/training/training_service.h"

namespace parlour {
namespace {

using DailyEntry = v1::GetDailyResponse::Entry;

Result<const SoloPolicy*> DailyPolicy(v1::Game game) {
  const GameKind* kind = FindGame(game);
  if (kind != nullptr && kind->solo.set_daily_options != nullptr) return &kind->solo;
  std::vector<std::string_view> names;
  for (const GameKind& other : Catalogue()) {
    if (other.solo.set_daily_options != nullptr) names.push_back(other.name);
  }
  return Refuse(reason::kBadRequest,
                "That game has no daily puzzle. Choose one of these: {choices}.",
                "choices"_a = fmt::format("{}", fmt::join(names, ", ")));
}

store::v1::MarkOwner TableOfDay(const std::string& date) {
  return room::MarkOwnerOf(store::v1::MarkOwner::KIND_DAILY, date);
}

DailyEntry EntryOf(const v1::Mark& mark) {
  DailyEntry entry;
  entry.set_solved(mark.solved());
  if (mark.has_distance()) entry.set_distance(mark.distance());
  if (mark.has_attempts()) entry.set_attempts(mark.attempts());
  if (mark.has_time_ms()) entry.set_time_ms(mark.time_ms());
  entry.set_text(FindGame(mark.game())->solo.describe_daily_mark(mark));
  return entry;
}

// Lower is better. Giving up on a lock early earns nothing.
auto PlaceOf(const DailyEntry& entry) {
  return std::tuple(!entry.solved(),
                    entry.has_distance() ? entry.distance() : std::numeric_limits<int>::max(),
                    entry.solved() ? entry.attempts() : 0, entry.time_ms());
}

Result<int> StreakOf(ResultsStore& results, const std::string& player, v1::Game game, Time now,
                     bool played_today) {
  for (int streak = 0;; ++streak) {
    const auto marks = results.LatestMarks(
        {TableOfDay(LocalDate(now, played_today ? streak : streak + 1)), player, game, 1});
    PARLOUR_TRY(marks);
    if (marks->empty() || !marks->front().solved()) return streak;
  }
}

}  // namespace

void TrainingService::StartDaily(const Caller& caller, const v1::StartDailyRequest& request,
                                 Reply<v1::StartDailyResponse> reply) {
  const auto policy = DailyPolicy(request.game());
  PARLOUR_OR_REFUSE(policy);
  PARLOUR_OR_REFUSE(context_.stores.CheckUsable(caller));
  const std::string date = LocalDate(context_.rooms.clock.UnixTime());
  const std::string puzzle = fmt::format("daily {} {}", date, static_cast<int>(request.game()));
  v1::RoomConfig asked;
  (*policy)->set_daily_options(asked);
  asked.set_rounds(1);
  asked.set_seed(SeedFrom(context_.stores.secret_digest(puzzle)));
  const auto config = room::ResolveConfig(asked);
  PARLOUR_OR_REFUSE(config);
  v1::Event::RoomCreated created;
  *created.mutable_config() = *config;
  created.set_kind(v1::ROOM_KIND_DAILY);
  created.mutable_arrangement()->set_daily(date);
  // A player's rooms for one puzzle have a fixed series of ids, so two calls cannot make two. The
  // next id is used only if a room closed before its match began.
  for (int number = 1;; ++number) {
    created.set_id(ToHex(
        context_.stores.secret_digest(fmt::format("{} {} {}", puzzle, caller.player().id(), number))
            .substr(0, kRoomIdBytes)));
    const auto closed = context_.loader.LoadClosed(created.id());
    PARLOUR_OR_REFUSE(closed);
    if (!*closed) break;
    if ((*closed)->Read([](const room::State& state) { return state.match.number == 0; })) continue;
    reply(Refuse(reason::kAlreadyDone,
                 "You have had your go at today's. There is a new one tomorrow."));
    return;
  }
  OpenArrangedRoom(context_.rooms, {caller.player()}, std::move(created),
                   WithRoomCode(std::move(reply)));
}

Result<v1::GetDailyResponse> TrainingService::GetDaily(const Caller& caller,
                                                       const v1::GetDailyRequest& request) {
  constexpr int kShown = 100;
  const auto policy = DailyPolicy(request.game());
  PARLOUR_TRY(policy);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Time now = context_.rooms.clock.UnixTime();
  v1::GetDailyResponse response;
  response.set_date(LocalDate(now));
  const auto marks = context_.stores.results->LatestMarks(
      {.owner = TableOfDay(response.date()), .game = request.game()});
  PARLOUR_TRY(marks);
  std::vector<DailyEntry> entries;
  const Visibility visibility = context_.VisibleTo(caller);
  for (const v1::Mark& mark : *marks) {
    if (visibility.MaySee(mark.player()))
      *entries.emplace_back(EntryOf(mark)).mutable_player() = visibility.ForTable(mark.player());
  }
  std::ranges::sort(entries, {}, PlaceOf);
  response.set_players(static_cast<int>(entries.size()));
  for (int at = 0; at < response.players(); ++at) {
    DailyEntry& entry = entries[at];
    entry.set_rank(at > 0 && PlaceOf(entries[at - 1]) == PlaceOf(entry) ? entries[at - 1].rank()
                                                                        : at + 1);
    if (at < kShown) *response.add_table() = entry;
    if (entry.player().id() == caller.player().id()) *response.mutable_own() = entry;
  }
  const auto streak = StreakOf(*context_.stores.results, caller.player().id(), request.game(), now,
                               response.has_own());
  PARLOUR_TRY(streak);
  response.set_streak(*streak);
  if (response.has_own())
    response.set_share(fmt::format("Parlour {} {}: {}. Streak: {}.", (*policy)->daily_title,
                                   response.date(), response.own().text(),
                                   Counted(*streak, "day")));
  return response;
}

}  // namespace parlour
