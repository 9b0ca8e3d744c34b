// The calls that read ratings and finished matches.
#include <charconv>
#include <cmath>

#include "common/base/text.h"
#include "server/games/catalogue.h"
#include "server/service/game_service.h"
#include "server/service/paging.h"

namespace parlour {
namespace {

constexpr int kDefaultRatingsPage = 100;
constexpr int kDefaultMatchesPage = 20;

Refusal NoResultsStore() { return Refuse(reason::kStorageFailed, "This server keeps no results."); }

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

Result<MatchRange> ReadRange(const v1::ListMatchesRequest& request) {
  const auto size = PageSize(request.page_size(), kDefaultMatchesPage);
  PARLOUR_TRY(size);
  MatchRange range{.limit = *size};
  if (!request.page_token().empty()) range.before = ParseInteger(request.page_token()).value_or(0);
  if (range.before <= 0) return BadPageToken();
  return range;
}

// If the name is the code of a room that has closed, gives that room's id. Otherwise gives the
// name.
Result<std::string> NameOrClosedRoom(Directory& directory, ResultsStore& results,
                                     const std::string& name) {
  const std::string code = CanonicalRoomName(name);
  if (!IsRoomCode(code) || directory.Find(code, "").room) return name;
  auto id = results.LastRoomWithCode(code);
  if (id && id->empty()) return name;
  return id;
}

Result<v1::ListMatchesResponse> ShowMatches(Result<MatchPage> page) {
  PARLOUR_TRY(page);
  v1::ListMatchesResponse response;
  for (v1::Match& match : page->matches) *response.add_matches() = std::move(match);
  if (page->next_before != 0) response.set_next_page_token(std::to_string(page->next_before));
  return response;
}

}  // namespace

Result<v1::ListRatingsResponse> GameService::ListRatings(const Caller& caller,
                                                         const v1::ListRatingsRequest& request) {
  if (results_ == nullptr) return NoResultsStore();
  if (FindGame(request.game()) == nullptr) {
    return Refuse(reason::kBadRequest,
                  "Each game has its own ratings. Set game to one of them, such as GAME_LOCK.");
  }
  const auto size = PageSize(request.page_size(), kDefaultRatingsPage);
  PARLOUR_TRY(size);
  const auto place = ReadCursor(request.page_token());
  PARLOUR_TRY(place);
  PARLOUR_TRY(CheckMayBlock(caller));
  auto ratings = results_->Ratings(request.game(), *place, *size + 1);
  PARLOUR_TRY(ratings);

  v1::ListRatingsResponse response;
  if (std::ssize(*ratings) > *size) {
    ratings->pop_back();
    response.set_next_page_token(TokenBelow(ratings->back()));
  }
  for (v1::Rating& rating : *ratings) *response.add_ratings() = std::move(rating);
  return response;
}

Result<v1::ListMatchesResponse> GameService::ListMatches(const Caller& caller,
                                                         const v1::ListMatchesRequest& request) {
  if (results_ == nullptr) return NoResultsStore();
  const v1::Player& viewer = caller.player();
  const auto range = ReadRange(request);
  PARLOUR_TRY(range);
  PARLOUR_TRY(CheckMayBlock(caller));
  if (!request.has_room()) {
    const std::string player = request.player().empty() ? viewer.id() : Folded(request.player());
    return ShowMatches(results_->MatchesOf(player, viewer.id(), *range));
  }
  const auto name = NameOrClosedRoom(context_.directory, *results_, request.room());
  PARLOUR_TRY(name);
  // Once the caller is over the limit on wrong guesses, this refuses a right code too.
  const auto room = FindReadableRoom(caller, *name);
  PARLOUR_TRY(room);
  return ShowMatches(results_->MatchesIn((*room)->id(), *range));
}

}  // namespace parlour
