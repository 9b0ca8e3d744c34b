#include "server/room/admission.h"

#include <algorithm>

#include "common/base/digest.h"
#include "common/base/text.h"
#include "server/room/arranged.h"
#include "server/room/commands.h"
#include "server/room/naming.h"
#include "server/room/steps.h"

namespace parlour::room {
namespace {

constexpr std::size_t kLongestDevice = 128;
constexpr std::size_t kDeviceHashBytes = 12;
constexpr std::size_t kMostWaiting = 200;

// The room's id is part of the hash, so that stored records do not link one device's rooms.
std::string DeviceHash(const State& state, const std::string& device) {
  return device.empty() ? "" : Sha256(state.id + device).substr(0, kDeviceHashBytes);
}

bool IsRemovedDevice(const State& state, const std::string& hash) {
  return std::ranges::any_of(state.removed, [&](const std::string& player) {
    const auto device = state.devices.find(player);
    return device != state.devices.end() && device->second == hash;
  });
}

Result<> CheckOpenToNewcomer(const State& state, const std::string& device_hash) {
  if (IsRemovedDevice(state, device_hash))
    return Refuse(reason::kRemoved, "The host has removed a player of this device from the room.");
  if (!state.closed_to_newcomers) return Ok{};
  return Refuse(reason::kClosedToNewcomers, "Room {} is closed to newcomers. Ask {} to open it.",
                state.code, state.host.name());
}

Result<> CheckHasPlace(const State& state, const Arrival& arrival) {
  if (arrival.spectate)
    return CheckSpectatorLimit(state, arrival.onlookers, arrival.most_spectators);
  if (std::ssize(state.seats) < state.config.seats()) return Ok{};
  return Refuse(reason::kRoomFull, "Room {} is full: it has {}. You can still watch.", state.code,
                Counted(state.config.seats(), "seat"));
}

// The name is hidden, since the host has not yet seen whether it is fit for the projector.
Result<Decision> AskToJoin(const State& state, const v1::Player& player,
                           const std::string& device_hash) {
  if (std::ranges::count(state.waiting, player.id(), &v1::Player::id) > 0) return WaitingForHost();
  if (state.waiting.size() == kMostWaiting)
    return Refuse(reason::kRoomFull, "{} people are already waiting to be let in.", kMostWaiting);
  Record record = RecordBy(player);
  record.mutable_event()->mutable_player()->set_name(kUnnamed);
  record.mutable_event()->mutable_asked_to_join();
  record.mutable_hidden()->mutable_own()->mutable_player()->set_name(player.name());
  record.set_device(device_hash);
  return Decision{.records = Only(std::move(record))};
}

// A given name outlasts leaving, and a spectator who takes a seat keeps theirs.
Record JoinRecord(const State& state, const Arrival& arrival, Random& random) {
  const v1::Player* member = state.Member(arrival.player.id());
  Record record = RecordBy(member != nullptr ? *member : arrival.player);
  v1::Event& event = *record.mutable_event();
  event.mutable_joined()->set_spectator(arrival.spectate);
  if (const auto known = state.names.find(arrival.player.id());
      known != state.names.end() && known->second.given) {
    event.mutable_player()->set_name(known->second.name);
    if (!CheckNameIsFree(state, event.player()))
      event.mutable_player()->set_name(GeneratedName(state, random));
    record.set_name_given(true);
  } else if (member == nullptr && state.policy.generated_names()) {
    event.mutable_player()->set_name(GeneratedName(state, random));
    record.set_name_given(true);
  }
  return record;
}

}  // namespace

Result<Decision> Join(const State& state, const Arrival& arrival, Random& random) {
  const v1::Player& player = arrival.player;
  if (arrival.device.size() > kLongestDevice)
    return Refuse(reason::kTooLong, "The field device has at most {} bytes.", kLongestDevice);
  if (state.removed.contains(player.id())) return Removed();
  // Asking to watch never costs a player their seat.
  if (state.SeatOf(player.id()) != nullptr || (arrival.spectate && state.IsSpectator(player.id())))
    return Decision();

  PARLOUR_TRY(CheckMayJoinArranged(state, player, arrival.spectate));
  const bool newcomer = !state.admitted.contains(player.id());
  const std::string device_hash = DeviceHash(state, arrival.device);
  if (newcomer) PARLOUR_TRY(CheckOpenToNewcomer(state, device_hash));
  PARLOUR_TRY(CheckHasPlace(state, arrival));
  Record record = JoinRecord(state, arrival, random);
  PARLOUR_TRY(CheckNameIsFree(state, record.event().player()));
  if (newcomer && state.policy.approve_newcomers()) return AskToJoin(state, player, device_hash);
  record.set_device(device_hash);
  return Decision{.records = Only(std::move(record))};
}

bool NeedsMembership(const State& state, const v1::Player& player) {
  return state.policy.members_only() && !state.IsMember(player.id());
}

bool NeedsPassword(const State& state, const v1::Player& player) {
  return !state.password_hash.empty() && !state.admitted.contains(player.id());
}

Result<> CheckSpectatorLimit(const State& state, int onlookers, int most_spectators) {
  if (onlookers + std::ssize(state.spectators) < most_spectators) return Ok{};
  return Refuse(reason::kRoomFull, "Room {} already has its limit of {}.", state.code,
                Counted(most_spectators, "spectator"));
}

bool SuitsQuickMatch(const State& state, const v1::Player& player, const v1::RoomConfig& config) {
  if (!state.waiting_quick_match() || state.removed.contains(player.id()) ||
      state.config.SerializeAsString() != config.SerializeAsString()) {
    return false;
  }
  return state.SeatOf(player.id()) != nullptr ||
         (!state.closed_to_newcomers && std::ssize(state.seats) < config.seats() &&
          std::ranges::any_of(state.seats, IsPersonHere));
}

}  // namespace parlour::room
