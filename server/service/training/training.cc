// The calls that deal a set of training rounds, and sum up a player's results in them.
#include <map>

#include "common/crypto/digest.h"
#include "server/games/catalogue.h"
#include "server/room/commands.h"
#include "server/room/config.h"
#include "server/room/marks.h"
#include "server/service/admin/all_rooms.h"
#include "server/service/calendar.h"
#include "server/service/rooms/new_room.h"
#include "server/service/training/training_service.h"

namespace parlour {
namespace {

Result<std::vector<v1::Mark>> TrainingMarks(ResultsStore& results, const v1::Player& player) {
  constexpr int kMarksRead = 10'000;
  return results.LatestMarks(
      {.owner = room::MarkOwnerOf(store::v1::MarkOwner::KIND_TRAINING, player.id()),
       .limit = kMarksRead});
}

Result<v1::RoomConfig> TrainingConfig(v1::RoomConfig asked) {
  constexpr int kRoundsInASet = 10;
  const GameKind* game = FindGame(asked.game_case());
  PARLOUR_TRY((game == nullptr ? UsualTrainingGame() : *game).solo.set_training_options(asked));
  if (!asked.has_rounds()) asked.set_rounds(kRoundsInASet);
  asked.set_wait_for_host(true);
  auto config = room::ResolveConfig(std::move(asked));
  if (!config || (!config->has_hidden() && !config->has_teams())) return config;
  return Refuse(reason::kBadConfig, "Training has no seed, own puzzles or teams.");
}

using FiguresInOrder =
    std::map<std::tuple<v1::Game, std::vector<int>, std::string>, v1::GetProgressResponse::Figures>;

void CountMark(FiguresInOrder& all, const PuzzleKind& kind, const v1::Mark& mark) {
  auto& figures = all[{mark.game(), kind.order, kind.label}];
  figures.set_game(mark.game());
  figures.set_label(kind.label);
  if (!figures.has_kind() && kind.options.game_case() != 0) *figures.mutable_kind() = kind.options;
  figures.set_rounds(figures.rounds() + 1);
  if (!mark.solved()) return;
  figures.set_solved(figures.solved() + 1);
  figures.set_mean_seconds(figures.mean_seconds() +
                           (((mark.time_ms() / 1e3) - figures.mean_seconds()) / figures.solved()));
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
  if (const auto deal = FindGame(config->game_case())->solo.deal_training) {
    const auto marks = TrainingMarks(*context_.stores.results, caller.player());
    PARLOUR_OR_REFUSE(marks);
    deal(*config, *marks, context_.rooms.random);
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
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto marks = TrainingMarks(*context_.stores.results, caller.player());
  PARLOUR_TRY(marks);
  FiguresInOrder kinds;
  FiguresInOrder weeks;
  for (const v1::Mark& mark : *marks) {
    CountMark(kinds, FindGame(mark.game())->solo.kind_of(mark), mark);
    CountMark(weeks, {.label = MondayOf(Time(mark.unix_time_ms()))}, mark);
  }
  v1::GetProgressResponse response;
  for (const auto& [label, figures] : kinds) *response.add_kinds() = figures;
  for (const auto& [label, figures] : weeks) *response.add_weeks() = figures;
  for (const GameKind& game : Catalogue()) game.solo.add_progress(*marks, response);
  return response;
}

}  // namespace parlour
