#include "server/service/players/account_service.h"

#include "common/crypto/digest.h"
#include "server/room/naming.h"
#include "server/service/players/organiser_key.h"
#include "server/service/players/sign_in_code.h"
#include "server/service/tournaments/rules.h"

namespace parlour {

namespace {

Refusal BadSignInCode() {
  return Refuse(reason::kBadCode, "That passcode does not work. Check it, or ask for a new one.");
}

}  // namespace

// A tournament shows each entrant under the name that they have now.
Result<> AccountService::CheckNoRivalHasName(const v1::Player& player) const {
  auto tournaments = context_.stores.tournaments->WholeWith(player.id());
  PARLOUR_TRY(tournaments);
  for (v1::Tournament& tournament : *tournaments) {
    if (tournament::IndexOf(tournament, player.id()) < 0) continue;
    Visibility(context_.rooms.rosters, player.id()).HideListNames(tournament);
    PARLOUR_TRY(tournament::CheckNameIsFree(tournament, player));
  }
  return Ok{};
}

void AccountService::CreatePlayer(const Caller& caller, const v1::CreatePlayerRequest& request,
                                  Reply<v1::CreatePlayerResponse> reply) {
  PARLOUR_OR_REFUSE(context_.authorizer.CheckServerPassword(caller, request.server_password()));
  PARLOUR_OR_REFUSE(context_.throttle.AdmitNewPlayers(caller.address()));
  context_.players.Create(request.name(), std::move(reply));
}

// NOLINTNEXTLINE(readability-make-member-function-const): the table of calls takes other members.
Result<v1::GetPlayerResponse> AccountService::GetPlayer(const Caller& caller,
                                                        const v1::GetPlayerRequest& /*request*/) {
  v1::GetPlayerResponse response;
  *response.mutable_player() = caller.player();
  if (const auto listing = context_.rooms.rosters.ListingOf(caller.player().id());
      listing && !listing->member.dropped)
    response.set_name_in_group(listing->member.name);
  return response;
}

Result<v1::RenamePlayerResponse> AccountService::RenamePlayer(
    const Caller& caller, const v1::RenamePlayerRequest& request) {
  const auto name = room::CleanName(request.name());
  PARLOUR_TRY(name);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  PARLOUR_TRY(context_.players.AdmitChat(*caller.session));  // Rooms announce a new name.
  v1::RenamePlayerResponse response;
  v1::Player& player = *response.mutable_player();
  player = caller.player();
  player.set_name(*name);
  PARLOUR_TRY(CheckNoRivalHasName(player));
  const auto renamed = context_.stores.accounts->Rename(player);
  PARLOUR_TRY(renamed);
  if (!*renamed)
    return Refuse(reason::kNameFixed, "The server's owner chose your name, so it cannot change.");
  context_.players.Reload(player.id());
  const auto follow = [&](const room::State& state, Time /*now*/) {
    return room::FollowRename(
        state, context_.rooms.rosters.NamedFor(player, state.origin.group, state.is_public()));
  };
  for (const auto& room : context_.rooms.directory.SeatedIn(player.id()))
    room->Act(player, {}, follow, [](const auto& /*outcome*/) {});
  PARLOUR_TRY(context_.rooms.review_tournaments(player.id()));
  return response;
}

Result<v1::CreateSignInCodeResponse> AccountService::CreateSignInCode(
    const Caller& caller, const v1::CreateSignInCodeRequest& /*request*/) {
  constexpr std::chrono::seconds kValidFor = std::chrono::minutes(10);
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::CreateSignInCodeResponse response;
  response.set_code(RandomSignInCode(context_.rooms.random));
  response.set_valid_seconds(kValidFor.count());
  PARLOUR_TRY(context_.stores.accounts->SetSignInCode(caller.player().id(), response.code(),
                                                      context_.rooms.clock.UnixTime() + kValidFor));
  return response;
}

Result<v1::GetOrganiserKeyResponse> AccountService::GetOrganiserKey(
    const Caller& caller, const v1::GetOrganiserKeyRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::GetOrganiserKeyResponse response;
  PARLOUR_TRY(AddOrganiserKey(context_, caller, response));
  return response;
}

Result<v1::UpdateOrganiserKeyResponse> AccountService::UpdateOrganiserKey(
    const Caller& caller, const v1::UpdateOrganiserKeyRequest& request) {
  if (!request.saved() && !request.replace())
    return Refuse(reason::kBadRequest, "The request needs a change: saved or replace.");
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::UpdateOrganiserKeyResponse response;
  PARLOUR_TRY(AddOrganiserKey(context_, caller, response));
  if (!response.has_key())
    return Refuse(reason::kNotOrganiser,
                  "Only somebody who has a group, a set or a tournament has a key.");
  const std::string& player = caller.player().id();
  v1::OrganiserKey& key = *response.mutable_key();
  key.set_saved(request.saved());
  if (request.saved()) {
    PARLOUR_TRY(context_.stores.accounts->NoteKeySaved(player));
    return response;
  }
  key.set_code(RandomOrganiserKey(context_.rooms.random));
  PARLOUR_TRY(context_.stores.accounts->ReplaceKey(player, key.code(), caller.session->token_hash));
  context_.SignOutTokens(player,
                         [&](std::size_t token) { return token != caller.session->token_id(); });
  return response;
}

// A wrong code is refused at once, and a right one waits only behind its own player's slow calls.
// So nobody holds up the others who share their address.
void AccountService::SignIn(const Caller& caller, const v1::SignInRequest& request,
                            Reply<v1::SignInResponse> reply) {
  PARLOUR_OR_REFUSE(context_.stores.CheckPresent());
  const std::string code = CanonicalSignInCode(request.code());
  std::string player;
  const auto is_right = [&]() -> Result<bool> {
    auto found = context_.stores.accounts->PlayerWithCode(code, context_.rooms.clock.UnixTime());
    PARLOUR_TRY(found);
    player = *std::move(found);
    return !player.empty();
  };
  const auto right = IsShortCode(code)
                         ? context_.throttle.GuessShortCode(caller.address(), is_right)
                         : context_.throttle.GuessLongCode(caller.address(), is_right);
  PARLOUR_OR_REFUSE(right);
  PARLOUR_OR_REFUSE(*right ? Result<>(Ok{}) : BadSignInCode());
  context_.rooms.slow_work.Run(player,
                               [this, code, reply = std::move(reply)](const Result<>& admitted) {
                                 reply(admitted ? IssueToken(code) : admitted.error());
                               });
}

Result<v1::SignInResponse> AccountService::IssueToken(const std::string& code) const {
  const std::string token = RandomToken(context_.rooms.random);
  auto response =
      context_.stores.accounts->SignIn(code, Sha256(token), context_.rooms.clock.UnixTime());
  PARLOUR_TRY(response);
  if (!response->has_player()) return BadSignInCode();
  response->set_token(token);
  return response;
}

Result<v1::SignOutResponse> AccountService::SignOut(const Caller& caller,
                                                    const v1::SignOutRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  PARLOUR_TRY(context_.stores.accounts->DeleteToken(caller.session->token_hash));
  context_.SignOutTokens(caller.player().id(),
                         [&](std::size_t token) { return token == caller.session->token_id(); });
  return v1::SignOutResponse();
}

Result<v1::ProveServerResponse> AccountService::ProveServer(const Caller& caller,
                                                            const v1::ProveServerRequest& request) {
  constexpr int kMostPlayers = 32;
  constexpr std::size_t kLongestAddress = 300;
  const std::string peer = caller.address();
  PARLOUR_TRY(context_.throttle.AdmitCall(peer));
  if (request.players_size() > kMostPlayers || request.nonce().size() < 16 ||
      request.nonce().size() > 64 || request.address().size() > kLongestAddress ||
      request.address().find(' ') != std::string::npos) {
    return Refuse(reason::kBadRequest,
                  "Give up to {most} players, a nonce of 16 to 64 bytes, and HOST:PORT.",
                  "most"_a = kMostPlayers);
  }
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  v1::ProveServerResponse response;
  response.set_own_address(is_own_address_ && is_own_address_(request.address(), peer));
  for (const std::string& player : request.players()) {
    const auto hashes = context_.stores.accounts->TokenHashes(player);
    PARLOUR_TRY(hashes);
    for (const std::string& hash : *hashes)
      response.add_proofs(
          ServerProof(hash, response.own_address(), request.address(), request.nonce()));
  }
  return response;
}

}  // namespace parlour
