// The calls of an ApiClient that read a list, page by page.
#include <algorithm>

#include "client/console/api/api_client.h"

namespace parlour::client {
namespace {

constexpr int kLargestPage = 1'000;

// Gathers the items of one page after another, until there are enough or no more.
template <typename Item, typename Page, typename RequestMessage, typename Items>
ApiResult<std::vector<Item>> AskPages(const ApiClient& api, RequestMessage request,
                                      const Items& items_of, std::size_t most = SIZE_MAX) {
  std::vector<Item> items;
  do {
    const auto page = api.Call<Page>(request);
    PARLOUR_TRY(page);
    items.insert(items.end(), items_of(*page).begin(), items_of(*page).end());
    request.set_page_token(page->next_page_token());
  } while (!request.page_token().empty() && items.size() < most);
  items.resize(std::min(items.size(), most));
  return items;
}

}  // namespace

ApiResult<std::vector<v1::RoomSummary>> ApiClient::ListRooms(bool mine) const {
  v1::ListRoomsRequest request;
  request.set_mine(mine);
  return AskPages<v1::RoomSummary, v1::ListRoomsResponse>(
      *this, request, [](const auto& page) -> auto& { return page.rooms(); });
}

ApiResult<std::vector<v1::Rating>> ApiClient::ListRatings(v1::Game game) const {
  v1::ListRatingsRequest request;
  request.set_game(game);
  request.set_page_size(kLargestPage);
  return AskPages<v1::Rating, v1::ListRatingsResponse>(
      *this, request, [](const auto& page) -> auto& { return page.ratings(); });
}

ApiResult<std::vector<v1::Match>> ApiClient::ListMatches(const v1::ListMatchesRequest& request,
                                                         std::size_t most) const {
  return AskPages<v1::Match, v1::ListMatchesResponse>(
      *this, request, [](const auto& page) -> auto& { return page.matches(); }, most);
}

ApiResult<std::string> ApiClient::MarkSheet(v1::GetMarkSheetRequest request) const {
  std::string csv;
  do {
    const auto page = Call<v1::GetMarkSheetResponse>(request);
    PARLOUR_TRY(page);
    csv += page->csv();
    request.set_page_token(page->next_page_token());
  } while (!request.page_token().empty());
  // A stranger's server could otherwise send escape sequences to the terminal.
  std::erase_if(csv, [](unsigned char byte) { return byte < ' ' && byte != '\r' && byte != '\n'; });
  return csv;
}

ApiResult<std::vector<v1::Event>> ApiClient::ListEvents(const std::string& room, Revision after,
                                                        Revision last) const {
  std::vector<v1::Event> events;
  v1::ListEventsRequest request;
  request.set_room(room);
  while (after < last) {
    request.set_after_revision(after);
    const auto page = Call<v1::ListEventsResponse>(request);
    PARLOUR_TRY(page);
    if (page->events().empty()) break;
    for (const v1::Event& event : page->events()) {
      if (++after <= last) events.push_back(event);
    }
  }
  return events;
}

}  // namespace parlour::client
