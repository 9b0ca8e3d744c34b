// The calls that keep a teacher's sets of puzzles.
#include <google/protobuf/util/message_differencer.h>

#include <algorithm>

#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/config.h"
#include "server/service/players/organiser_key.h"
#include "server/service/teaching/teaching_service.h"

namespace parlour {
namespace {

// The title and the puzzles of a config, once they are checked.
Result<v1::RoomConfig> ContentsOfSet(const v1::RoomConfig& asked) {
  const auto title = room::CleanTitle(asked.title());
  PARLOUR_TRY(title);
  const GameKind* game = FindGame(asked.game_case());
  if (game == nullptr || game->sets.puzzles_only == nullptr)
    return Refuse(reason::kBadConfig, "A set needs a game that can have puzzles of your own.");
  // This first pass only fills in the defaults on which the puzzles depend.
  auto config = room::ResolveConfig(room::ShownConfig(asked));
  PARLOUR_TRY(config);
  config->MergeFrom(asked);
  v1::RoomConfig contents = game->sets.puzzles_only(*config);
  PARLOUR_TRY(room::ResolveConfig(contents));
  contents.set_title(*title);
  contents.DiscardUnknownFields();
  return contents;
}

}  // namespace

std::vector<v1::SetPuzzle> ShowPuzzles(const v1::RoomConfig& config) {
  const SetPolicy& policy = FindGame(config.game_case())->sets;
  std::vector<v1::SetPuzzle> puzzles(room::CountPuzzles(config));
  for (int at = 0; at < std::ssize(puzzles); ++at) {
    puzzles[at].set_number(at + 1);
    policy.describe(config, at, puzzles[at]);
    *puzzles[at].mutable_solution() = policy.reveal(config, at, {});
  }
  return puzzles;
}

Result<v1::PuzzleSet> TeachingService::FindSet(const Caller& caller, const std::string& id) const {
  auto set = store().FindSet(id);
  PARLOUR_TRY(set);
  const auto shares = store().SharesSets(caller.player().id(), *set ? (*set)->owner().id() : "");
  PARLOUR_TRY(shares);
  if (*shares) return **std::move(set);
  return Refuse(reason::kSetNotFound, "You have no such set, and nobody shares one with you.");
}

Result<v1::CreateSetResponse> TeachingService::CreateSet(const Caller& caller,
                                                         const v1::CreateSetRequest& request) {
  constexpr int kMostSets = 500;
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::string& player = caller.player().id();
  if (context_.rooms.rosters.ListingOf(player))
    return Refuse(reason::kNotOrganiser, "A player from a group's list cannot keep sets.");
  const auto contents = ContentsOfSet(request.config());
  PARLOUR_TRY(contents);
  v1::CreateSetResponse response;
  v1::PuzzleSet& set = *response.mutable_puzzle_set();
  set.set_id(IdForRequest(player, request.request_id(), context_.rooms.random));
  *set.mutable_owner() = caller.player();
  *set.mutable_config() = *contents;
  set.set_revision(1);
  const std::scoped_lock lock(changing_);
  const auto repeated = store().FindSet(set.id());
  PARLOUR_TRY(repeated);
  const auto count = store().CountSets(player);
  PARLOUR_TRY(count);
  if (*repeated) {
    set = **repeated;
  } else if (*count < kMostSets) {
    PARLOUR_TRY(store().SaveSet(set));
  } else {
    return Refuse(reason::kTooLong, "A player may have {most} sets. Delete one first.",
                  "most"_a = kMostSets);
  }
  PARLOUR_TRY(AddOrganiserKey(context_, caller, response));
  return response;
}

Result<v1::ListSetsResponse> TeachingService::ListSets(const Caller& caller,
                                                       const v1::ListSetsRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  auto sets = store().SetsSharedWith(caller.player().id());
  PARLOUR_TRY(sets);
  std::multimap<std::string, const v1::PuzzleSet*> by_title;
  for (const v1::PuzzleSet& set : *sets) by_title.emplace(Folded(set.config().title()), &set);
  v1::ListSetsResponse response;
  for (const auto& [title, set] : by_title) *response.add_sets() = *set;
  return response;
}

Result<v1::GetSetResponse> TeachingService::GetSet(const Caller& caller,
                                                   const v1::GetSetRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto set = FindSet(caller, request.puzzle_set());
  PARLOUR_TRY(set);
  v1::GetSetResponse response;
  *response.mutable_puzzle_set() = *set;
  for (v1::SetPuzzle& puzzle : ShowPuzzles(set->config()))
    *response.add_puzzles() = std::move(puzzle);
  return response;
}

Result<v1::UpdateSetResponse> TeachingService::UpdateSet(const Caller& caller,
                                                         const v1::UpdateSetRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::scoped_lock lock(changing_);
  auto set = FindSet(caller, request.puzzle_set());
  PARLOUR_TRY(set);
  const auto contents = ContentsOfSet(request.config());
  PARLOUR_TRY(contents);
  // A repeat of a change that was made is no conflict.
  if (!google::protobuf::util::MessageDifferencer::Equals(*contents, set->config())) {
    if (request.has_revision() && request.revision() != set->revision())
      return Refuse(reason::kChangedMeanwhile,
                    "The set has been changed since you looked, so your change was not made.");
    *set->mutable_config() = *contents;
    set->set_revision(set->revision() + 1);
    PARLOUR_TRY(store().SaveSet(*set));
  }
  v1::UpdateSetResponse response;
  *response.mutable_puzzle_set() = *std::move(set);
  return response;
}

Result<v1::DeleteSetResponse> TeachingService::DeleteSet(const Caller& caller,
                                                         const v1::DeleteSetRequest& request) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::scoped_lock lock(changing_);
  const auto set = FindSet(caller, request.puzzle_set());
  PARLOUR_TRY(set);
  if (set->owner().id() != caller.player().id())
    return Refuse(reason::kNotOrganiser, "Only the set's maker, {owner}, can delete it.",
                  "owner"_a = set->owner().name());
  PARLOUR_TRY(store().DeleteSet(set->id()));
  return v1::DeleteSetResponse();
}

}  // namespace parlour
