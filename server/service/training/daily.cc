// The calls that play today's puzzles, and show who has solved them.
#include <algorithm>

#include "common/crypto/digest.h"
#include "common/text/text.h"
#include "server/room/arranged.h"
#include "server/room/config.h"
#include "server/service/calendar.h"
#include "server/service/rooms/new_room.h"
#include "server/service/training/training_service.h"

namespace parlour {
namespace {

using DailyEntry = v1::GetDailyResponse::Entry;

Result<v1::RoomConfig> DailyConfig(v1::Game game) {
  v1::RoomConfig config;
  config.set_rounds(1);
  if (game == v1::GAME_LOCK) {
    config.mutable_lock()->set_house(true);
  } else if (game == v1::GAME_COUNTDOWN) {
    v1::CountdownConfig& options = *config.mutable_countdown();
    options.set_rules(v1::COUNTDOWN_RULES_TV);
    options.set_large(2);
    options.set_solvable_only(true);
    options.set_seconds(120);
  } else {
    return Refuse(reason::kBadRequest,
                  "Each day has a Countdown puzzle and a lock. Choose one of those games.");
  }
  return config;
}

DailyEntry EntryOf(const v1::Mark& mark) {
  DailyEntry entry;
  entry.set_solved(mark.solved());
  if (mark.has_distance()) entry.set_distance(mark.distance());
  if (mark.has_attempts()) entry.set_attempts(mark.attempts());
  if (mark.has_time_ms()) entry.set_time_ms(mark.time_ms());
  const std::string time = fmt::format("{:.1f} s", mark.time_ms() / 1e3);
  if (mark.game() == v1::GAME_LOCK) {
    entry.set_text(mark.solved() ? fmt::format("opened in {} and {}",
                                               Counted(mark.attempts(), "attempt"), time)
                                 : "not opened");
  } else if (mark.solved()) {
    entry.set_text("solved in " + time);
  } else {
    entry.set_text(mark.has_distance() ? fmt::format("{} away", mark.distance()) : "no answer");
  }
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
        room::DailyMarksOwner(LocalDate(now, played_today ? streak : streak + 1), game), player, 1);
    PARLOUR_TRY(marks);
    if (marks->empty() || !marks->front().solved()) return streak;
  }
}

}  // namespace

void TrainingService::StartDaily(const Caller& caller, const v1::StartDailyRequest& request,
                                 Reply<v1::StartDailyResponse> reply) {
  auto config = DailyConfig(request.game());
  PARLOUR_OR_REFUSE(config);
  PARLOUR_OR_REFUSE(context_.stores.CheckUsable(caller));
  const std::string date = LocalDate(context_.rooms.clock.UnixTime());
  const std::string puzzle = room::DailyMarksOwner(date, request.game());
  config->set_seed(SeedFrom(context_.stores.secret_digest(puzzle)));
  config = room::ResolveConfig(*config);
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
  PARLOUR_TRY(DailyConfig(request.game()));
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Time now = context_.rooms.clock.UnixTime();
  v1::GetDailyResponse response;
  response.set_date(LocalDate(now));
  const auto marks = context_.stores.results->LatestMarks(
      room::DailyMarksOwner(response.date(), request.game()), "", std::numeric_limits<int>::max());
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
    response.set_share(fmt::format(
        "Parlour {} {}: {}. Streak: {}.", request.game() == v1::GAME_LOCK ? "lock" : "Countdown",
        response.date(), response.own().text(), Counted(*streak, "day")));
  return response;
}

}  // namespace parlour
