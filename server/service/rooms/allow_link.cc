// The link in an alert by which a lock's owner allows more attempts, in a browser that is not
// signed in.
#include "common/crypto/digest.h"
#include "server/games/catalogue.h"
#include "server/room/commands.h"
#include "server/service/players/passwords.h"
#include "server/service/rooms/replies.h"
#include "server/service/rooms/room_service.h"

namespace parlour {
namespace {

// The key in an allow link. It is short to fit an SMS, and works for one lock's owner in one round.
std::string AllowKey(const Stores& stores, const room::State& state, const std::string& owner) {
  constexpr std::size_t kDigestBytes = 10;
  return state.code + ToHex(stores
                                .secret_digest(fmt::format("allow {} {} {}", state.id,
                                                           state.round.number, owner))
                                .substr(0, kDigestBytes));
}

Refusal LinkExpired() {
  return Refuse(reason::kBadCode, "That link is wrong, or its round is over.");
}

}  // namespace

void RoomService::AddAllowLink(const room::State& state, Decision& decision) const {
  if (web_url_.empty() || !decision.notification || decision.notification->command.empty() ||
      !decision.records.back().hidden().has_alert())
    return;
  *decision.records.back().mutable_hidden()->mutable_alert()->mutable_text() +=
      fmt::format(" or open {}/allow#{}", web_url_,
                  AllowKey(context_.stores, state, decision.notification->player_id));
}

void RoomService::AllowByLink(const Caller& caller, const v1::AllowByLinkRequest& request,
                              Reply<v1::AllowByLinkResponse> reply) {
  constexpr std::size_t kCodeLength = 4;
  PARLOUR_OR_REFUSE(context_.throttle.AdmitCall(caller.address()));
  PARLOUR_OR_REFUSE(context_.stores.CheckUsable(caller));
  const auto live = context_.rooms.directory.Find(request.key().substr(0, kCodeLength), "").room;
  v1::SubmitMoveRequest move;
  const auto find_owner = [&](const room::State& state) {
    const GameKind* game = FindGame(state.config.game_case());
    if (game == nullptr || game->allow_by_link == nullptr) return v1::Player();
    game->allow_by_link(request, move);
    move.set_round(state.round.number);
    for (const auto& [id, destination] : state.alerts) {
      if (state.IsMember(id) && SamePassword(request.key(), AllowKey(context_.stores, state, id)))
        return *state.Member(id);
    }
    return v1::Player();
  };
  const v1::Player owner = live ? live->Read(find_owner) : v1::Player();
  PARLOUR_OR_REFUSE(owner.id().empty() ? Result<>(LinkExpired()) : Ok{});
  // The owner is not named as the caller, because following a link does not put them in the room.
  live->Act(
      {}, {},
      [&](const room::State& state, Time now) {
        return room::Move(state, owner, move, now, context_.rooms.random);
      },
      [reply = std::move(reply)](const Outcome& outcome) {
        reply(outcome ? Result<v1::AllowByLinkResponse>(v1::AllowByLinkResponse())
                      : outcome.error());
      });
}

}  // namespace parlour
