// The calls that read ratings and matches.
#include <charconv>
#include <cmath>

#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/audience.h"
#include "server/service/groups/group_service.h"
#include "server/service/groups/table_shown.h"
#include "server/service/paging.h"
#include "server/service/results/mark_sheet.h"
#include "server/service/results/results_service.h"

namespace parlour {
namespace {

constexpr int kDefaultRatingsPage = 100;

// fmt prints enough digits for the rating to be parsed back exactly.
std::string TokenBelow(const v1::Rating& rating) {
  return fmt::format("{}:{}", rating.rating(), rating.player().id());
}

Result<RatingCursor> ReadCursor(const std::string& token) {
  RatingCursor place;
  if (token.empty()) return place;
  const char* end = token.data() + token.size();
  const char* colon = std::from_chars(token.data(), end, place.rating).ptr;
  if (colon == end || *colon != ':' || !std::isfinite(place.rating)) return BadPageToken();
  place.player.assign(colon + 1, end);
  return place;
}

Result<v1::ListMatchesResponse> ShowMatches(Result<MatchPage> page, const Visibility& visibility) {
  PARLOUR_TRY(page);
  v1::ListMatchesResponse response;
  for (v1::Match& match : page->matches) {
    if (!visibility.MaySee(match)) continue;
    if (match.group().empty()) visibility.HideListNames(match);
    *response.add_matches() = std::move(match);
  }
  if (page->next_before != 0) response.set_next_page_token(std::to_string(page->next_before));
  return response;
}

}  // namespace

Result<v1::ListRatingsResponse> ResultsService::ListRatings(const Caller& caller,
                                                            const v1::ListRatingsRequest& request) {
  if (FindGame(request.game()) == nullptr) {
    return Refuse(reason::kBadRequest,
                  "Each game has its own ratings. Set game to one of them, such as GAME_LOCK.");
  }
  const auto size = PageSize(request.page_size(), kDefaultRatingsPage);
  PARLOUR_TRY(size);
  const auto place = ReadCursor(request.page_token());
  PARLOUR_TRY(place);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Visibility visibility = context_.VisibleTo(caller);
  if (!request.group().empty()) PARLOUR_TRY(CheckInGroup(visibility, request.group()));
  const auto roster = context_.rooms.rosters.Of(request.group());
  const auto hidden = ClassmatesHiddenFrom(context_, caller);
  PARLOUR_TRY(hidden);
  const auto wanted = [&](const v1::Player& player) {
    return visibility.MaySee(player) && !hidden->contains(player.id()) &&
           (request.group().empty() || roster->members.contains(player.id()));
  };
  auto ratings =
      context_.stores.results->Ratings({.game = request.game(),
                                        .viewer = caller.session ? caller.player().id() : "",
                                        .group = request.group(),
                                        .below = *place,
                                        .limit = *size + 1},
                                       wanted);
  PARLOUR_TRY(ratings);

  v1::ListRatingsResponse response;
  if (std::ssize(*ratings) > *size) {
    ratings->pop_back();
    response.set_next_page_token(TokenBelow(ratings->back()));
  }
  for (const v1::Rating& rating : *ratings)
    *(*response.add_ratings() = rating).mutable_player() = visibility.ForTable(rating.player());
  return response;
}

Result<v1::ListMatchesResponse> ResultsService::ListMatches(const Caller& caller,
                                                            const v1::ListMatchesRequest& request) {
  const v1::Player& viewer = caller.player();
  const auto range = ReadMatchRange(request);
  PARLOUR_TRY(range);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const Visibility visibility = context_.VisibleTo(caller);
  if (request.hosted()) {
    auto page = context_.stores.results->MatchesHostedBy(viewer.id(), *range);
    if (page && request.page_token().empty()) {
      const std::vector<v1::Match> in_play = HostedInPlay(caller);
      page->matches.insert(page->matches.begin(), in_play.begin(), in_play.end());
    }
    return ShowMatches(std::move(page), visibility);
  }
  if (!request.has_room()) {
    v1::Player player;
    player.set_id(request.player().empty() ? viewer.id() : Folded(request.player()));
    if (!visibility.MaySee(player)) return v1::ListMatchesResponse();
    return ShowMatches(context_.stores.results->MatchesOf(player.id(), viewer.id(), *range),
                       visibility);
  }
  const auto room = finder_.FindWithResults(caller, request.room());
  PARLOUR_TRY(room);
  return ShowMatches(context_.stores.results->MatchesIn((*room)->id(), *range), visibility);
}

std::vector<v1::Match> ResultsService::HostedInPlay(const Caller& caller) const {
  const std::string& player = caller.player().id();
  std::vector<v1::Match> matches;
  for (const auto& room : context_.rooms.directory.All()) {
    room->Read([&](const room::State& state) {
      const bool has_marks = state.match.round > (state.in_round() ? 1 : 0);
      if (state.in_match() && has_marks && state.rules().start == room::Start::kByHost &&
          state.InCharge(player))
        matches.push_back(UnfinishedMatch(state));
    });
  }
  return matches;
}

}  // namespace parlour
