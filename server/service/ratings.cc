// The calls that read ratings, finished matches and mark sheets.
#include <charconv>
#include <cmath>

#include "common/base/text.h"
#include "server/games/catalogue.h"
#include "server/room/arranged.h"
#include "server/service/game_service.h"
#include "server/service/mark_sheet.h"
#include "server/service/paging.h"

namespace parlour {
namespace {

constexpr int kDefaultRatingsPage = 100;
constexpr int kDefaultMatchesPage = 20;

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

// The match that has this revision in it, or else that of this number, or else the latest.
Result<v1::Match> FindMatch(ResultsStore& results, const std::string& room, int number,
                            std::int64_t revision) {
  for (MatchRange range{.limit = kDefaultMatchesPage}; range.before != 0;) {
    const auto page = results.MatchesIn(room, range);
    PARLOUR_TRY(page);
    for (const v1::Match& match : page->matches) {
      const v1::MatchResult& result = match.result();
      if (revision > 0 ? result.started_revision() < revision
                       : number == 0 || result.match() == number)
        return match;
    }
    range.before = page->next_before;
  }
  return Refuse(reason::kNoMatch, "That room has no such finished match.");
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
  if (FindGame(request.game()) == nullptr) {
    return Refuse(reason::kBadRequest,
                  "Each game has its own ratings. Set game to one of them, such as GAME_LOCK.");
  }
  const auto size = PageSize(request.page_size(), kDefaultRatingsPage);
  PARLOUR_TRY(size);
  const auto place = ReadCursor(request.page_token());
  PARLOUR_TRY(place);
  PARLOUR_TRY(stores_.CheckUsable(caller));
  auto ratings = stores_.results->Ratings(request.game(), *place, *size + 1);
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
  const v1::Player& viewer = caller.player();
  const auto range = ReadRange(request);
  PARLOUR_TRY(range);
  PARLOUR_TRY(stores_.CheckUsable(caller));
  if (request.hosted()) return ShowMatches(stores_.results->MatchesHostedBy(viewer.id(), *range));
  if (!request.has_room()) {
    const std::string player = request.player().empty() ? viewer.id() : Folded(request.player());
    return ShowMatches(stores_.results->MatchesOf(player, viewer.id(), *range));
  }
  const auto room = FindRoomWithResults(caller, request.room());
  PARLOUR_TRY(room);
  auto matches = ShowMatches(stores_.results->MatchesIn((*room)->id(), *range));
  if (matches) RenamePlayers((*room)->Read(std::mem_fn(&room::State::names)), *matches);
  return matches;
}

Result<v1::GetMarkSheetResponse> GameService::GetMarkSheet(const Caller& caller,
                                                           const v1::GetMarkSheetRequest& request) {
  const std::int64_t after =
      request.page_token().empty() ? 0 : ParseInteger(request.page_token()).value_or(-1);
  if (after < 0) return BadPageToken();
  PARLOUR_TRY(stores_.CheckUsable(caller));
  const auto page = [&]() -> Result<MarkPage> {
    if (request.has_group()) {
      PARLOUR_TRY(FindOwnGroup(stores_, caller, request.group()));
      return stores_.groups->Marks(request.group(), Time(request.since_unix_time_ms()), after,
                                   kMarksInAPage);
    }
    const auto room = FindRoomWithResults(caller, request.room());
    PARLOUR_TRY(room);
    const auto match = FindMatch(*stores_.results, (*room)->id(), request.match(), after);
    PARLOUR_TRY(match);
    return MarksOfMatch(context_.journal, *match, (*room)->Read(std::mem_fn(&room::State::names)),
                        after);
  }();
  PARLOUR_TRY(page);
  v1::GetMarkSheetResponse response;
  response.mutable_marks()->Add(page->marks.begin(), page->marks.end());
  response.set_csv(MarksAsCsv(page->marks, after == 0));
  if (page->next_after != 0) response.set_next_page_token(std::to_string(page->next_after));
  return response;
}

Result<GameService::RoomPtr> GameService::FindRoomWithResults(const Caller& caller,
                                                              const std::string& name) {
  const auto known = NameOrClosedRoom(context_.directory, *stores_.results, name);
  PARLOUR_TRY(known);
  // Once the caller is over the limit on wrong guesses, this refuses a right code too.
  auto room = FindReadableRoom(caller, *known);
  if (!room || *known == name) return room;
  PARLOUR_TRY((*room)->Read([&](const room::State& state) {
    return room::CheckMayFindByOldCode(state, caller.player());
  }));
  return room;
}

}  // namespace parlour
