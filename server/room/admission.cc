#include "server/room/admission.h"

#include <algorithm>

#include "common/crypto/digest.h"
#include "common/text/look_alike.h"
#include "common/text/text.h"
#include "server/room/absence.h"
#include "server/room/audience.h"
#include "server/room/naming.h"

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
  return std::ranges::any_of(state.door.removed, [&](const auto& removal) {
    const auto device = state.door.devices.find(removal.first);
    return device != state.door.devices.end() && device->second == hash;
  });
}

// A removed player can make a new player, but not a new classmate. So classmates who share the
// device are let in.
Result<> CheckOpenToNewcomer(const State& state, const Arrival& arrival) {
  if (!arrival.in_makers_group && IsRemovedDevice(state, DeviceHash(state, arrival.device)))
    return Refuse(reason::kRemoved, "The host has removed a player of this device from the room.");
  if (!state.door.closed_to_newcomers) return Ok{};
  return Refuse(reason::kClosedToNewcomers,
                "Room {room} is closed to newcomers. Ask {host} to open it.", "room"_a = state.code,
                "host"_a = state.host.name());
}

// In a quick match that is full and has not started, somebody who is absent makes way.
const Seat* SeatToGiveUp(const State& state) {
  if (!state.awaits_second_seat() || std::ssize(state.seats) < state.config.seats()) return nullptr;
  const auto absent = std::ranges::find_if(state.seats, IsAbsent);
  return absent == state.seats.end() ? nullptr : &*absent;
}

bool HasFreeSeat(const State& state) {
  return std::ssize(state.seats) < state.config.seats() || SeatToGiveUp(state) != nullptr;
}

Result<> CheckHasPlace(const State& state, const Arrival& arrival) {
  if (state.rules().reserves_seats() &&
      !(arrival.spectate && WatchesForTournament(state, arrival.player.id(), arrival.role))) {
    return Refuse(reason::kSeatsReserved,
                  "Room {room} is reserved for its players, and one who has left cannot return.",
                  "room"_a = state.code);
  }
  if (arrival.spectate && arrival.role == v1::GROUP_ROLE_ORGANISER) return Ok{};
  if (arrival.spectate)
    return CheckSpectatorLimit(state, arrival.onlookers, arrival.most_spectators);
  if (HasFreeSeat(state)) return Ok{};
  return Refuse(reason::kRoomFull, "Room {room} is full: it has {seats}. You can still watch.",
                "room"_a = state.code, "seats"_a = Amount(state.config.seats(), "seat"));
}

// The name is hidden, since the host has not yet seen whether it is fit for the projector.
Result<Decision> AskToJoin(const State& state, const v1::Player& player,
                           const std::string& device_hash) {
  if (std::ranges::count(state.door.waiting, player.id(), &v1::Player::id) > 0)
    return WaitingForHost();
  if (state.door.waiting.size() == kMostWaiting)
    return Refuse(reason::kRoomFull, "{most} people are already waiting to be let in.",
                  "most"_a = kMostWaiting);
  Record record = RecordBy(Unnamed(player.id()));
  record.mutable_event()->mutable_asked_to_join();
  record.mutable_hidden()->mutable_own()->mutable_player()->set_name(player.name());
  record.set_device(device_hash);
  return Decision{.records = Only(std::move(record))};
}

// A given name outlasts leaving, and a spectator who takes a seat keeps theirs.
RoomName NameOnJoining(const State& state, const Arrival& arrival, Random& random) {
  v1::Player player = arrival.player;
  if (const v1::Player* member = state.Member(player.id())) return state.NameOf(*member);
  if (RoomName known = state.NameOf(player); known.given) {
    player.set_name(known.name);
    if (!CheckNameIsFree(state, player)) known.name = GeneratedName(state, random);
    return known;
  }
  if (!state.order.policy.generated_names() || arrival.role == v1::GROUP_ROLE_ORGANISER ||
      state.InCharge(player.id()))
    return {.name = player.name(), .real = arrival.real_name};
  return {.name = GeneratedName(state, random),
          .given = true,
          .real = arrival.real_name.empty() ? player.name() : arrival.real_name};
}

// Nobody keeps a group's own people out by taking their name. A guest who has it gets another.
Result<Records> MakeNameFree(const State& state, const v1::Player& player, v1::GroupRole role,
                             Random& random) {
  const auto free = CheckNameIsFree(state, player);
  if (free) return Records();
  if (role != v1::GROUP_ROLE_MEMBER && role != v1::GROUP_ROLE_ORGANISER) return free.error();
  Records records;
  for (const auto& [other_id, other_role] : state.door.roles) {
    const v1::Player* guest = other_role == v1::GROUP_ROLE_GUEST ? state.Member(other_id) : nullptr;
    if (guest == nullptr || !NameLook(player.name()).Resembles(NameLook(guest->name()))) continue;
    records.push_back(RenameRecord(
        *guest, {.name = GeneratedName(state, random), .given = true, .real = guest->name()}));
  }
  return records;
}

}  // namespace

Result<Decision> Join(const State& state, const Arrival& arrival, Random& random) {
  const v1::Player& player = arrival.player;
  if (arrival.device.size() > kLongestDevice)
    return Refuse(reason::kTooLong, "The field device has at most {most} bytes.",
                  "most"_a = kLongestDevice);
  const bool in_charge = arrival.role == v1::GROUP_ROLE_ORGANISER;
  PARLOUR_TRY(CheckMayCall(state, player.id(), arrival.role));
  if (state.door.removed.contains(player.id()) && !in_charge) return Removed();
  // Asking to watch never costs a player their seat.
  if (state.SeatOf(player.id()) != nullptr || (arrival.spectate && state.IsSpectator(player.id())))
    return Decision();

  const bool newcomer = !in_charge && !state.door.admitted.contains(player.id());
  if (newcomer) PARLOUR_TRY(CheckOpenToNewcomer(state, arrival));
  PARLOUR_TRY(CheckHasPlace(state, arrival));
  Record record = RecordBy(player);
  SetName(record, NameOnJoining(state, arrival, random));
  auto records = MakeNameFree(state, record.event().player(), arrival.role, random);
  const bool must_ask = newcomer && state.order.policy.approve_newcomers();
  // The refusal names somebody in the room, which a group's room tells nobody who is not yet let
  // in.
  if (!must_ask || state.origin.group.empty()) PARLOUR_TRY(records);
  const std::string device_hash = DeviceHash(state, arrival.device);
  if (must_ask) return AskToJoin(state, player, device_hash);
  record.mutable_event()->mutable_joined()->set_spectator(arrival.spectate);
  record.mutable_event()->mutable_joined()->set_role(arrival.role);
  record.mutable_event()->mutable_joined()->set_shares_device(arrival.shares_device &&
                                                              !state.rules().contest);
  if (const Seat* absent = arrival.spectate ? nullptr : SeatToGiveUp(state))
    records->emplace_back(RecordBy(absent->player)).mutable_event()->mutable_left();
  record.set_device(device_hash);
  records->push_back(std::move(record));
  return Decision{.records = *std::move(records)};
}

bool NeedsPassword(const State& state, const v1::Player& player, v1::GroupRole role) {
  return role != v1::GROUP_ROLE_ORGANISER && !state.origin.password_hash.empty() &&
         !state.door.admitted.contains(player.id());
}

Result<> CheckSpectatorLimit(const State& state, int onlookers, int most_spectators) {
  if (onlookers + std::ssize(state.spectators) < most_spectators) return Ok{};
  return Refuse(reason::kRoomFull, "Room {room} already has its limit of {most}.",
                "room"_a = state.code, "most"_a = Amount(most_spectators, "spectator"));
}

bool SuitsQuickMatch(const State& state, const v1::Player& player, const v1::RoomConfig& config) {
  if (!state.awaits_second_seat() || state.door.removed.contains(player.id()) ||
      state.config.SerializeAsString() != config.SerializeAsString()) {
    return false;
  }
  return state.SeatOf(player.id()) != nullptr ||
         (!state.door.closed_to_newcomers && HasFreeSeat(state));
}

}  // namespace parlour::room
