// The calls that read ratings and matches.
#include <charconv>
#include <cmath>

#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/audience.h"
#include "server/service/game_service.h"
#include "server/service/paging.h"
#include "server/service/results/mark_sheet.h"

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

Result<v1::ListRatingsResponse> GameService::ListRatings(const Caller& caller,
                                                         const v1::ListRatingsRequest& request) {
  if (FindGame(request.game()) == nullptr) {
    return Refuse(reason::kBadRequest,
                  "Each game has its own ratings. Set game to one of them, such as GAME_LOCK.");
  }
  const auto size = PageSize(request.page_size(), kDefaultRatingsPage);
  PARLOUR_TRY(size);
  const auto place = ReadCursor(request.page_token());
  PARLOUR_TRY(place);
  PARLOUR_TRY(stores_.CheckUsable(caller));
  const Visibility visibility = shared_.VisibleTo(caller);
  if (!request.group().empty()) PARLOUR_TRY(CheckInGroup(visibility, request.group()));
  const auto roster = context_.rosters.Of(request.group());
  const auto wanted = [&](const v1::Player& player) {
    return visibility.MaySee(player) &&
           (request.group().empty() || roster->members.contains(player.id()));
  };
  auto ratings = stores_.results->Ratings(request.game(), *place, *size + 1, wanted);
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

Result<v1::ListMatchesResponse> GameService::ListMatches(const Caller& caller,
                                                         const v1::ListMatchesRequest& request) {
  const v1::Player& viewer = caller.player();
  const auto range = ReadMatchRange(request);
  PARLOUR_TRY(range);
  PARLOUR_TRY(stores_.CheckUsable(caller));
  const Visibility visibility = shared_.VisibleTo(caller);
  if (request.hosted()) {
    auto page = stores_.results->MatchesHostedBy(viewer.id(), *range);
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
    return ShowMatches(stores_.results->MatchesOf(player.id(), viewer.id(), *range), visibility);
  }
  const auto room = FindRoomWithResults(caller, request.room());
  PARLOUR_TRY(room);
  return ShowMatches(stores_.results->MatchesIn((*room)->id(), *range), visibility);
}

std::vector<v1::Match> GameService::HostedInPlay(const Caller& caller) {
  const std::string& player = caller.player().id();
  std::vector<v1::Match> matches;
  for (const auto& room : context_.directory.All()) {
    room->Read([&](const room::State& state) {
      const bool has_marks = state.match.round > (state.in_round() ? 1 : 0);
      if (state.in_match() && has_marks && state.rules().start == room::Start::kByHost &&
          state.InCharge(player))
        matches.push_back(UnfinishedMatch(state));
    });
  }
  return matches;
}

Result<std::string> GameService::NameOrClosedRoom(const Caller& caller, const std::string& name) {
  const std::string code = CanonicalRoomName(name);
  if (!IsRoomCode(code) || context_.directory.Find(code, "").room || !stores_.CheckPresent())
    return name;
  PARLOUR_TRY(CheckMayBlock(caller));
  auto id = stores_.results->LastRoomWithCode(code);
  if (id && id->empty()) return name;
  return id;
}

Result<GameService::RoomPtr> GameService::FindRoomWithResults(const Caller& caller,
                                                              const std::string& name) {
  const auto known = NameOrClosedRoom(caller, name);
  PARLOUR_TRY(known);
  // Once the caller is over the limit on wrong guesses, this refuses a right code too.
  auto room = FindReadableRoom(caller, *known);
  if (!room || *known == name) return room;
  PARLOUR_TRY((*room)->Read([&](const room::State& state) {
    return room::CheckMayFindByOldCode(state, caller.player().id(),
                                       shared_.VisibleTo(caller).RoleIn(state.origin.group));
  }));
  return room;
}

}  // namespace parlour
