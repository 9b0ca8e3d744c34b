// The calls that only read. They see only committed state.
#include "common/options/tables.h"
#include "common/text/text.h"
#include "server/games/catalogue.h"
#include "server/room/match_result.h"
#include "server/room/view.h"
#include "server/service/paging.h"
#include "server/service/rooms/room_service.h"

namespace parlour {
namespace {

constexpr int kDefaultRoomsPage = 100;

// The journal keeps the result that was played. An organiser's correction is stored with the match.
// Only the ids are taken from there, because the room may show its players under other names.
Result<> ShowCorrection(ResultsStore& results, const std::string& room, v1::MatchResult& result) {
  const auto page = results.MatchesIn(room, {.limit = 1});
  PARLOUR_TRY(page);
  if (page->matches.empty() || !page->matches.front().result().corrected()) return Ok{};
  std::set<std::string> winners;
  for (const v1::Player& winner : page->matches.front().result().winners())
    winners.insert(winner.id());
  room::Correct(result, winners);
  return Ok{};
}

}  // namespace

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the table of calls takes members.
Result<v1::ListOptionsResponse> RoomService::ListOptions(const Caller& /*caller*/,
                                                         const v1::ListOptionsRequest& request) {
  v1::ListOptionsResponse response;
  for (const GameKind& game : Catalogue())
    *response.add_games() = options::AsMessage(game.field, request.for_tournament());
  return response;
}

Result<v1::GetRoomResponse> RoomService::GetRoom(const Caller& caller,
                                                 const v1::GetRoomRequest& request) {
  const auto live = finder_.FindReadable(caller, request.room());
  PARLOUR_TRY(live);
  auto view = (*live)->View(caller.player());
  PARLOUR_TRY(view);
  if (view->arrangement().has_tournament() && view->has_match_result()) {
    PARLOUR_TRY(CheckMayBlock(caller));
    PARLOUR_TRY(
        ShowCorrection(*context_.stores.results, view->id(), *view->mutable_match_result()));
  }
  v1::GetRoomResponse response;
  *response.mutable_room() = *std::move(view);
  return response;
}

Result<v1::ListRoomsResponse> RoomService::ListRooms(const Caller& caller,
                                                     const v1::ListRoomsRequest& request) {
  if (request.mine() && !caller.session) {
    const auto session = context_.players.Authenticate(caller.token, caller.address);
    return session ? SignedOut() : session.error();
  }
  const Visibility visibility = context_.VisibleTo(caller);
  const auto wanted = [&](const Directory::Entry& entry) {
    if (request.mine()) return entry.players.contains(caller.player().id());
    return entry.is_private ? entry.listed_for_organisers && visibility.Runs(entry.group)
                            : visibility.MaySeeInto(entry.group);
  };
  const auto size = PageSize(request.page_size(), kDefaultRoomsPage);
  PARLOUR_TRY(size);
  if (!request.page_token().empty() && !IsRoomCode(request.page_token())) return BadPageToken();

  v1::ListRoomsResponse response;
  for (const auto& room : context_.rooms.directory.List(request.page_token(), *size + 1, wanted)) {
    if (response.rooms_size() < *size) {
      *response.add_rooms() = room->Summary();
    } else {
      response.set_next_page_token(response.rooms().rbegin()->code());
    }
  }
  visibility.HideListNames(response);
  return response;
}

Result<v1::ListEventsResponse> RoomService::ListEvents(const Caller& caller,
                                                       const v1::ListEventsRequest& request) {
  const auto live = finder_.FindReadable(caller, request.room());
  PARLOUR_TRY(live);
  const auto size = PageSize(request.page_size(), kLargestPage);
  PARLOUR_TRY(size);
  std::int64_t after = request.after_revision();
  if (!request.page_token().empty()) {
    after = ParseInteger(request.page_token()).value_or(-1);
    if (after < 0) return BadPageToken();
  }
  const std::int64_t head = (*live)->Read(std::mem_fn(&room::State::revision));
  PARLOUR_TRY(CheckAfterRevision(after, head));
  PARLOUR_TRY(CheckMayBlock(caller));
  auto records = context_.rooms.journal.Read((*live)->id(), after, *size);
  PARLOUR_TRY(records);
  const bool may_be_corrected = (*live)->Read(
      [](const room::State& state) { return state.origin.arrangement.has_tournament(); });
  for (Record& record : *records) {
    if (may_be_corrected && record.event().has_match_ended())
      PARLOUR_TRY(ShowCorrection(*context_.stores.results, (*live)->id(),
                                 *record.mutable_event()->mutable_match_ended()));
  }

  const Names names = (*live)->Read([](const room::State& state) { return state.order.names; });
  v1::ListEventsResponse response;
  std::size_t bytes = 0;
  for (const Record& record : *records) {
    if (after == head || bytes >= kFullPageBytes) break;
    bytes += (*response.add_events() = room::Project(record, caller.player().id(), names))
                 .ByteSizeLong();
    ++after;
  }
  if (after < head && !records->empty()) response.set_next_page_token(std::to_string(after));
  return response;
}

Result<std::shared_ptr<Subscription>> RoomService::WatchRoom(
    Caller caller, const v1::WatchRoomRequest& request, const std::shared_ptr<Watcher>& watcher) {
  PARLOUR_TRY(context_.authorizer.Authorize(Access::kPlayer, caller));
  const auto live = finder_.FindReadable(caller, request.room());
  if (!live && live.error().reason != kWouldBlock) return live.error();
  auto slot = StreamSlot::Take(caller.session, context_.rooms.limits->streams);
  if (!slot) return TooManyStreams(context_.rooms.limits->streams);
  auto subscription = std::make_shared<Subscription>(std::move(slot));
  if (live) {
    PARLOUR_TRY(subscription->Attach(*live, watcher, request));
    return subscription;
  }
  context_.authorizer.RunSlowCall(
      caller,
      [this, request, watcher, weak = std::weak_ptr(subscription)](const Result<Caller>& slow) {
        const auto loaded = slow ? finder_.FindReadable(*slow, request.room()) : slow.error();
        const auto waiting = weak.lock();
        if (!waiting) return;
        const Result<> attached =
            loaded ? waiting->Attach(*loaded, watcher, request) : loaded.error();
        if (!attached) watcher->End(attached);
      });
  return subscription;
}

}  // namespace parlour
