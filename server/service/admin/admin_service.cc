#include "server/service/admin/admin_service.h"

#include "common/text/text.h"
#include "server/room/admin.h"
#include "server/room/commands.h"
#include "server/room/naming.h"
#include "server/room/steps.h"
#include "server/room/view.h"
#include "server/service/admin/all_rooms.h"
#include "server/service/admin/forgetting.h"
#include "server/service/groups/apply_roster.h"
#include "server/service/paging.h"
#include "server/service/players/passwords.h"
#include "server/service/players/sign_in_code.h"
#include "server/service/rooms/room_code.h"
#include "server/telemetry/log.h"

namespace parlour {
namespace {

constexpr int kDefaultAdminPage = 100;

// The log gets ids and no names, so that it holds nothing of a player who is later forgotten.
void LogAction(const Caller& caller, std::string_view action, std::string_view subject) {
  const std::string address = caller.address();
  log::Info("An admin acted.", {{"action", action}, {"on", subject}, {"from", address}});
}

// The codes of the rooms that each player is watching.
std::map<std::string, std::vector<std::string>> OnlinePlayers(Directory& directory) {
  std::map<std::string, std::vector<std::string>> online;
  for (const auto& room : directory.All()) {
    for (const std::string& player : room->Viewers())
      online[player].push_back(room->Read(std::mem_fn(&room::State::code)));
  }
  return online;
}

v1::ListAllRoomsResponse::Entry AdminEntry(const room::State& state) {
  v1::ListAllRoomsResponse::Entry entry;
  *entry.mutable_room() = room::Summary(state);
  entry.set_private_(state.origin.is_private);
  for (const room::Seat& seat : state.seats) *entry.add_members() = seat.player;
  entry.mutable_members()->Add(state.spectators.begin(), state.spectators.end());
  return entry;
}

template <typename Response>
Response WithPlayer(const v1::Player& player) {
  Response response;
  *response.mutable_player() = player;
  return response;
}

}  // namespace

Result<> AdminService::CheckToken(const Caller& caller) const {
  const auto right = context_.throttle.GuessToken(
      caller.address(), [&] { return !token_.empty() && SamePassword(caller.token, token_); });
  PARLOUR_TRY(right);
  if (*right) return Ok{};
  return Refuse(reason::kNotAdmin,
                "That needs the token in admin.token, in this server's data folder.");
}

Result<v1::Player> AdminService::FindPlayer(const Caller& caller,
                                            const std::string& id_or_name) const {
  constexpr int kMostListed = 10;
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const std::string wanted = Folded(id_or_name);
  // An id comes first, because anybody can take another's id as their name.
  auto found = context_.stores.admin->Accounts(
      {}, 1, [&](const v1::Player& player) { return player.id() == wanted; }, false);
  if (found && found->empty())
    found = context_.stores.admin->Accounts(
        {}, kMostListed, [&](const v1::Player& player) { return Folded(player.name()) == wanted; },
        false);
  PARLOUR_TRY(found);
  if (found->empty())
    return Refuse(reason::kPlayerNotFound, "No player has the id or name {player}.",
                  "player"_a = Excerpt(id_or_name));
  if (found->size() == 1) return found->front().player();
  std::string ids;
  for (const v1::Account& account : *found)
    ids += (ids.empty() ? "" : ", ") + account.player().id();
  return Refuse(reason::kAmbiguousName, "Several players are called {player}. Give an id: {ids}.",
                "player"_a = Excerpt(id_or_name), "ids"_a = ids);
}

Result<v1::CreateTicketResponse> AdminService::CreateTicket(
    const Caller& caller, const v1::CreateTicketRequest& /*request*/) {
  v1::CreateTicketResponse response;
  response.set_ticket(RandomToken(context_.rooms.random));
  LogAction(caller, "ticket", "admin");
  const std::scoped_lock lock(ticket_mutex_);
  ticket_ = response.ticket();
  ticket_expires_ = context_.rooms.clock.Now() + std::chrono::minutes(10);
  return response;
}

// A ticket is in a browser's address for a moment, where a class could read it from the projector.
Result<v1::RedeemTicketResponse> AdminService::RedeemTicket(
    const Caller& caller, const v1::RedeemTicketRequest& request) {
  const std::scoped_lock lock(ticket_mutex_);
  if (!is_own_computer_ || !is_own_computer_(caller.address()) ||
      context_.rooms.clock.Now() >= ticket_expires_ || !SamePassword(request.ticket(), ticket_)) {
    return Refuse(reason::kBadCode,
                  "That link has been used, or is too old. Run parlour web again, on the server's "
                  "own computer.");
  }
  ticket_expires_ = {};
  LogAction(caller, "redeem", "admin");
  v1::RedeemTicketResponse response;
  response.set_token(token_);
  return response;
}

Result<v1::ListAccountsResponse> AdminService::ListAccounts(
    const Caller& caller, const v1::ListAccountsRequest& request) {
  const auto size = PageSize(request.page_size(), kDefaultAdminPage);
  PARLOUR_TRY(size);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  auto online = OnlinePlayers(context_.rooms.directory);
  const std::string search = Folded(request.search());
  // A page token is the id and the name of the last player listed.
  const std::size_t space = request.page_token().find(' ');
  if (!request.page_token().empty() && space == std::string::npos) return BadPageToken();
  v1::Player after;
  after.set_id(request.page_token().substr(0, space));
  after.set_name(request.page_token().substr(space + 1));
  auto accounts = context_.stores.admin->Accounts(
      after, *size + 1,
      [&](const v1::Player& player) {
        return (!request.online() || online.contains(player.id())) &&
               (player.id() == search || Folded(player.name()).find(search) != std::string::npos);
      },
      request.organisers());
  PARLOUR_TRY(accounts);
  v1::ListAccountsResponse response;
  if (std::ssize(*accounts) > *size) {
    accounts->pop_back();
    const v1::Player& last = accounts->back().player();
    response.set_next_page_token(last.id() + " " + last.name());
  }
  for (v1::Account& account : *accounts) {
    for (const std::string& code : online[account.player().id()]) account.add_online_in(code);
    *response.add_accounts() = std::move(account);
  }
  LogAction(caller, "list", "players");
  return response;
}

Result<v1::ListAllRoomsResponse> AdminService::ListAllRooms(
    const Caller& caller, const v1::ListAllRoomsRequest& request) {
  const auto size = PageSize(request.page_size(), kDefaultAdminPage);
  PARLOUR_TRY(size);
  if (!request.page_token().empty() && !IsRoomCode(request.page_token())) return BadPageToken();
  PARLOUR_TRY(CheckMayBlock(caller));
  v1::ListAllRoomsResponse response;
  std::size_t bytes = 0;
  for (const auto& room : context_.rooms.directory.All()) {
    if (room->Read(std::mem_fn(&room::State::code)) <= request.page_token()) continue;
    if (response.rooms_size() == *size || bytes >= kFullPageBytes) {
      response.set_next_page_token(response.rooms().rbegin()->room().code());
      break;
    }
    bytes += (*response.add_rooms() = room->Read(AdminEntry)).ByteSizeLong();
  }
  LogAction(caller, "list", "rooms");
  return response;
}

Result<v1::CloseRoomResponse> AdminService::CloseRoom(const Caller& caller,
                                                      const v1::CloseRoomRequest& request) {
  const auto room = context_.rooms.directory.Find(CanonicalRoomName(request.room()), "").room;
  if (!room)
    return Refuse(reason::kRoomNotFound, "There is no live room {room}.",
                  "room"_a = Excerpt(request.room()));
  PARLOUR_TRY(CheckMayBlock(caller));
  PARLOUR_TRY(ActInRooms(context_.rooms.clock, {room}, [](const room::State& state, Time /*now*/) {
    return Decision{.records = room::Closing(state, v1::CLOSE_REASON_BY_OWNER)};
  }));
  LogAction(caller, "close", std::string_view(room->id()).substr(0, 8));
  return v1::CloseRoomResponse();
}

Result<v1::RenameAccountResponse> AdminService::RenameAccount(
    const Caller& caller, const v1::RenameAccountRequest& request) {
  const auto name = room::CleanName(request.name());
  PARLOUR_TRY(name);
  auto player = FindPlayer(caller, request.player());
  PARLOUR_TRY(player);
  player->set_name(*name);
  const bool listed = context_.rooms.rosters.ListingOf(player->id()).has_value();
  const auto impose = [&](const room::State& state, Time /*now*/) {
    // The name becomes the one in a member's list, which the public does not see.
    v1::Player named = *player;
    if (listed && state.is_public()) named.set_name(room::AliasOf(named.id()));
    return room::ImposeName(state, named, context_.rooms.random);
  };
  PARLOUR_TRY(ActInRooms(context_.rooms.clock, context_.rooms.directory.All(), impose));
  PARLOUR_TRY(context_.stores.admin->RenameEverywhere(*player));
  context_.players.Reload(player->id());
  context_.loader.EmptyCache();
  PARLOUR_TRY(ApplyRoster(context_));
  LogAction(caller, "rename", player->id());
  return WithPlayer<v1::RenameAccountResponse>(*player);
}

Result<v1::BanAccountResponse> AdminService::BanAccount(const Caller& caller,
                                                        const v1::BanAccountRequest& request) {
  const auto player = FindPlayer(caller, request.player());
  PARLOUR_TRY(player);
  PARLOUR_TRY(context_.stores.admin->SetBanned(player->id(), !request.lift()));
  LogAction(caller, request.lift() ? "unban" : "ban", player->id());
  if (!request.lift()) {
    context_.SignOut(player->id(), Banned());
    PARLOUR_TRY(ActInRooms(
        context_.rooms.clock, context_.rooms.directory.All(),
        [&](const room::State& state, Time /*now*/) { return room::Leave(state, *player); }));
  }
  PARLOUR_TRY(context_.rooms.review_tournaments(""));
  return WithPlayer<v1::BanAccountResponse>(*player);
}

Result<v1::RevokeTokensResponse> AdminService::RevokeTokens(
    const Caller& caller, const v1::RevokeTokensRequest& request) {
  const auto player = FindPlayer(caller, request.player());
  PARLOUR_TRY(player);
  PARLOUR_TRY(context_.stores.admin->DeleteTokens(player->id()));
  context_.SignOut(player->id(), SignedOut());
  LogAction(caller, "revoke", player->id());
  return WithPlayer<v1::RevokeTokensResponse>(*player);
}

Result<v1::IssueSignInCodeResponse> AdminService::IssueSignInCode(
    const Caller& caller, const v1::IssueSignInCodeRequest& request) {
  constexpr std::chrono::seconds kValidFor = std::chrono::days(1);
  const auto player = FindPlayer(caller, request.player());
  PARLOUR_TRY(player);
  auto response = WithPlayer<v1::IssueSignInCodeResponse>(*player);
  response.set_code(RandomSignInCode(context_.rooms.random));
  response.set_valid_seconds(kValidFor.count());
  PARLOUR_TRY(context_.stores.accounts->SetSignInCode(player->id(), response.code(),
                                                      context_.rooms.clock.UnixTime() + kValidFor));
  LogAction(caller, "code", player->id());
  return response;
}

Result<v1::SendNoticeResponse> AdminService::SendNotice(const Caller& caller,
                                                        const v1::SendNoticeRequest& request) {
  constexpr std::size_t kLongestNotice = 500;
  const std::string text = CleanLine(request.text());
  if (text.empty()) return Refuse(reason::kBadRequest, "The notice is empty.");
  if (CountCharacters(text) > kLongestNotice)
    return Refuse(reason::kTooLong, "A notice has at most {most} characters.",
                  "most"_a = kLongestNotice);
  PARLOUR_TRY(CheckMayBlock(caller));
  const auto rooms =
      ActInRooms(context_.rooms.clock, context_.rooms.directory.All(),
                 [&](const room::State& /*state*/, Time /*now*/) { return room::Notice(text); });
  PARLOUR_TRY(rooms);
  LogAction(caller, "notice", "rooms");
  v1::SendNoticeResponse response;
  response.set_rooms(*rooms);
  return response;
}

Result<v1::ForgetAccountResponse> AdminService::ForgetAccount(
    const Caller& caller, const v1::ForgetAccountRequest& request) {
  const auto player = FindPlayer(caller, request.player());
  PARLOUR_TRY(player);
  LogAction(caller, "forget", player->id());
  PARLOUR_TRY(BeginForgetting(context_, player->id()));
  if (!FinishForgetting(context_))
    return Refuse(reason::kErasurePending,
                  "The player is signed out, but their data could not be erased yet. The server "
                  "goes on trying, and its log says why.");
  v1::ForgetAccountResponse response;
  for (const std::string& name : context_.stores.admin->OtherFiles())
    response.add_other_files(CleanLine(name));
  return response;
}

}  // namespace parlour
