// The calls that deal a set of training rounds, and sum up a player's results in them.
#include <map>
#include <sstream>

#include "common/crypto/digest.h"
#include "common/games/countdown/dealer.h"
#include "common/games/lock/codes.h"
#include "common/games/lock/decision_tree.h"
#include "server/games/countdown/state.h"
#include "server/room/arranged.h"
#include "server/room/commands.h"
#include "server/room/config.h"
#include "server/service/admin/all_rooms.h"
#include "server/service/calendar.h"
#include "server/service/rooms/new_room.h"
#include "server/service/training/training_service.h"

namespace parlour {
namespace {

constexpr int kMarksKept = 10'000;

// The Countdown puzzles whose latest try failed, longest ago first, as marks write them.
std::vector<std::string> MissedPuzzles(const std::vector<v1::Mark>& marks) {
  std::vector<std::string> missed;
  for (const v1::Mark& mark : marks) {
    if (mark.game() != v1::GAME_COUNTDOWN) continue;
    std::erase(missed, mark.puzzle());
    if (!mark.solved()) missed.push_back(mark.puzzle());
  }
  return missed;
}

// Reads "952 from 25 50 75 100 3 6".
countdown::Puzzle PuzzleOfMark(const std::string& text) {
  countdown::Puzzle puzzle;
  std::istringstream words(text);
  std::string from;
  words >> puzzle.target >> from;
  for (int tile = 0; words >> tile;) puzzle.tiles.push_back(tile);
  return puzzle;
}

void DealPuzzles(v1::RoomConfig& config, const std::vector<std::string>& missed, Random& random) {
  v1::CountdownConfig& options = *config.mutable_countdown();
  const auto difficulty = countdown::DifficultyOf(options);
  // Every third round is a missed one, so a set never opens with the puzzle that has just been
  // shown.
  for (std::size_t round = 1; std::cmp_less_equal(round, config.rounds()); ++round) {
    const int large =
        options.has_large() ? options.large() : random.Between(0, countdown::kLargeTiles);
    const countdown::Puzzle puzzle = round % 3 == 0 && round / 3 <= missed.size()
                                         ? PuzzleOfMark(missed[(round / 3) - 1])
                                         : countdown::DealTv(large, difficulty, random);
    v1::CountdownPuzzle& added = *options.add_puzzles();
    added.mutable_tiles()->Assign(puzzle.tiles.begin(), puzzle.tiles.end());
    added.set_target(puzzle.target);
  }
}

Result<v1::RoomConfig> TrainingConfig(v1::RoomConfig asked) {
  constexpr int kRoundsInASet = 10;
  if (asked.game_case() == v1::RoomConfig::GAME_NOT_SET || asked.has_countdown()) {
    asked.mutable_countdown()->set_rules(v1::COUNTDOWN_RULES_TV);
    asked.mutable_countdown()->set_solvable_only(true);
  }
  if (!asked.has_rounds()) asked.set_rounds(kRoundsInASet);
  asked.set_wait_for_host(true);
  auto config = room::ResolveConfig(std::move(asked));
  if (!config || (!config->has_hidden() && !config->has_teams() && !config->lock().practice()))
    return config;
  return Refuse(reason::kBadConfig, "Training has no seed, own puzzles, teams or practice room.");
}

std::string KindOf(const v1::Mark& mark) {
  const v1::LockConfig& lock = mark.config().lock();
  if (!mark.config().has_lock()) return mark.kind().empty() ? "any" : mark.kind();
  return fmt::format("{} {}digits from 0 to {}{}", lock.digits(),
                     lock.distinct() ? "different " : "", lock.symbols() - 1,
                     lock.clues() == v1::LOCK_CLUES_NONE ? ", no clues" : "");
}

using LabelOrder = std::tuple<v1::Game, std::string, std::ptrdiff_t, std::string>;
using FiguresByLabel = std::map<LabelOrder, v1::GetProgressResponse::Figures>;

// Alphabetical, except for a difficulty after a comma, as in "2 large, medium".
LabelOrder OrderOf(v1::Game game, const std::string& label) {
  constexpr std::array kDifficulties{"easy", "medium", "hard"};
  const auto* difficulty =
      std::ranges::find_if(kDifficulties, [&](const char* name) { return label.ends_with(name); });
  return {game, label.substr(0, label.find(',')), difficulty - kDifficulties.begin(), label};
}

void CountMark(FiguresByLabel& all, const std::string& label, const v1::Mark& mark) {
  auto& figures = all[OrderOf(mark.game(), label)];
  figures.set_game(mark.game());
  figures.set_label(label);
  figures.set_rounds(figures.rounds() + 1);
  if (!mark.solved()) return;
  figures.set_solved(figures.solved() + 1);
  figures.set_mean_seconds(figures.mean_seconds() +
                           (((mark.time_ms() / 1e3) - figures.mean_seconds()) / figures.solved()));
}

v1::GetProgressResponse::Lock BesideTheBest(const v1::Mark& mark) {
  constexpr double kMostCodes = 10'000;
  v1::GetProgressResponse::Lock shown;
  shown.set_unix_time_ms(mark.unix_time_ms());
  shown.set_label(KindOf(mark));
  shown.set_attempts(mark.attempts());
  const v1::LockConfig& options = mark.config().lock();
  const lock::Shape shape{options.digits(), options.symbols(), options.distinct()};
  const auto digits = lock::ReadDigits(shape, mark.puzzle());
  if (options.clues() != v1::LOCK_CLUES_PEGS || lock::CountCodes(shape) > kMostCodes || !digits ||
      !lock::CheckCombination(shape, *digits))
    return shown;
  const std::array secret{lock::RankOf(shape, *digits)};
  shown.set_best_attempts(
      static_cast<int>(lock::CrackWithPegs({.shape = shape, .strategy = lock::Strategy::kEntropy},
                                           secret, lock::BestInstructions())
                           .front()));
  return shown;
}

}  // namespace

Result<std::string> TrainingService::OpenSetLike(const v1::Player& player,
                                                 v1::RoomConfig config) const {
  config.set_seats(1);
  const std::string wanted = room::ShownConfig(std::move(config)).SerializeAsString();
  std::string code;
  Directory::Rooms others;
  for (const auto& room : context_.rooms.directory.SeatedIn(player.id())) {
    room->Read([&](const room::State& state) {
      if (state.rules().marks != room::MarksFor::kTraining) return;
      if (code.empty() && room::ShownConfig(state.config).SerializeAsString() == wanted) {
        code = state.code;
      } else {
        others.push_back(room);
      }
    });
  }
  PARLOUR_TRY(ActInRooms(context_.rooms.clock, others, [&](const room::State& state, Time /*now*/) {
    return room::Leave(state, player);
  }));
  return code;
}

void TrainingService::StartTraining(const Caller& caller, const v1::StartTrainingRequest& request,
                                    Reply<v1::StartTrainingResponse> reply) {
  auto config = TrainingConfig(request.config());
  PARLOUR_OR_REFUSE(config);
  PARLOUR_OR_REFUSE(context_.stores.CheckUsable(caller));
  if (config->has_countdown()) {
    const auto marks = context_.stores.results->LatestMarks(room::kTrainingMarksOwner,
                                                            caller.player().id(), kMarksKept);
    PARLOUR_OR_REFUSE(marks);
    DealPuzzles(*config, MissedPuzzles(*marks), context_.rooms.random);
    config = room::ResolveConfig(*config);
    PARLOUR_OR_REFUSE(config);
  }
  if (const auto open = OpenSetLike(caller.player(), *config); !open || !open->empty()) {
    WithRoomCode(std::move(reply))(open);
    return;
  }
  v1::Event::RoomCreated created;
  created.set_id(ToHex(context_.rooms.random.Bytes(kRoomIdBytes)));
  *created.mutable_config() = *config;
  created.set_kind(v1::ROOM_KIND_TRAINING);
  created.mutable_arrangement()->set_training(true);
  OpenArrangedRoom(context_.rooms, {caller.player()}, std::move(created),
                   WithRoomCode(std::move(reply)));
}

Result<v1::GetProgressResponse> TrainingService::GetProgress(
    const Caller& caller, const v1::GetProgressRequest& /*request*/) {
  constexpr std::size_t kLocksShown = 30;
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto marks = context_.stores.results->LatestMarks(room::kTrainingMarksOwner,
                                                          caller.player().id(), kMarksKept);
  PARLOUR_TRY(marks);
  FiguresByLabel kinds;
  FiguresByLabel weeks;
  std::deque<const v1::Mark*> locks;
  for (const v1::Mark& mark : *marks) {
    CountMark(kinds, KindOf(mark), mark);
    CountMark(weeks, MondayOf(Time(mark.unix_time_ms())), mark);
    if (mark.config().has_lock() && mark.solved()) locks.push_back(&mark);
    if (locks.size() > kLocksShown) locks.pop_front();
  }
  v1::GetProgressResponse response;
  for (const auto& [label, figures] : kinds) *response.add_kinds() = figures;
  for (const auto& [label, figures] : weeks) *response.add_weeks() = figures;
  for (const v1::Mark* mark : locks) *response.add_locks() = BesideTheBest(*mark);
  response.set_missed(static_cast<int>(MissedPuzzles(*marks).size()));
  return response;
}

}  // namespace parlour
