#include "server/room/naming.h"

#include <algorithm>
#include <array>

#include "common/base/look_alike.h"
#include "common/base/name_list.h"
#include "common/base/text.h"
#include "server/room/commands.h"

namespace parlour::room {
namespace {

constexpr auto kAdjectives = std::to_array<std::string_view>(
    {"Amber",  "Bold",    "Brave",  "Breezy", "Bright", "Calm",   "Cheery", "Clever",
     "Cosmic", "Curious", "Daring", "Eager",  "Gentle", "Golden", "Happy",  "Jolly",
     "Keen",   "Kind",    "Lively", "Lucky",  "Merry",  "Mighty", "Nimble", "Noble",
     "Plucky", "Quick",   "Silver", "Snowy",  "Sunny",  "Swift",  "Wise",   "Zippy"});
constexpr auto kAnimals = std::to_array<std::string_view>(
    {"Badger", "Bear",  "Bee",   "Dolphin", "Dove",  "Dragon",   "Eagle", "Falcon",
     "Finch",  "Fox",   "Gecko", "Hare",    "Hawk",  "Hedgehog", "Heron", "Koala",
     "Lark",   "Lion",  "Llama", "Lynx",    "Otter", "Owl",      "Panda", "Penguin",
     "Puffin", "Robin", "Seal",  "Swan",    "Tiger", "Turtle",   "Wolf",  "Wren"});

// The server's own names, whatever their case, spacing, punctuation or number, and the mark that
// chat puts before the host's.
bool IsReservedName(const std::string& name) {
  std::string letters = Folded(name);
  if (letters.find("[host]") != std::string::npos) return true;
  std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && std::isalpha(byte) == 0; });
  constexpr auto kReserved = std::to_array<std::string_view>(
      {"easybot", "normalbot", "hardbot", "thehouse", "aremovedplayer", "aformerplayer"});
  return std::ranges::count(kReserved, letters) > 0;
}

}  // namespace

Result<std::string> CleanName(std::string_view typed) {
  std::string name = CleanLine(typed);
  const std::size_t length = CountCharacters(name);
  if (length == 0 || length > kLongestName)
    return Refuse(reason::kBadName, "A name has 1 to {} characters, and that has {}.", kLongestName,
                  length);
  if (IsReservedName(name))
    return Refuse(reason::kBadName, "The server's own players are called {}. Choose another name.",
                  name);
  return name;
}

Result<> CheckNameIsFree(const State& state, const v1::Player& player) {
  const NameLook look(player.name());
  const auto is_alike = [&](const v1::Player& other) {
    return other.id() != player.id() &&
           (other.id() == player.name() || look.Resembles(NameLook(other.name())));
  };
  const auto seat = std::ranges::find_if(state.seats, is_alike, &Seat::player);
  const auto spectator = std::ranges::find_if(state.spectators, is_alike);
  if (seat == state.seats.end() && spectator == state.spectators.end()) return Ok{};
  return Refuse(reason::kNameTaken,
                "Somebody in room {} is already called {}. Choose another name.", state.code,
                seat != state.seats.end() ? seat->player.name() : spectator->name());
}

std::string GeneratedName(const State& state, Random& random) {
  // A room with more members than there are names gets numbers too.
  constexpr int kTriesWithoutNumber = 20;
  v1::Player player;
  for (int tries = 0; tries == 0 || !CheckNameIsFree(state, player); ++tries) {
    const std::string_view adjective = random.Pick(kAdjectives);
    player.set_name(fmt::format("{} {}{}", adjective, random.Pick(kAnimals),
                                tries < kTriesWithoutNumber ? "" : fmt::format(" {}", tries)));
  }
  return player.name();
}

Decision FollowRename(const State& state, const v1::Player& player) {
  const v1::Player* member = state.Member(player.id());
  const auto known = state.names.find(player.id());
  if (member == nullptr || member->name() == player.name() || !CheckMayChat(state, player) ||
      (known != state.names.end() && known->second.given) || !CheckNameIsFree(state, player)) {
    return {};
  }
  Record record = RecordBy(player);
  record.mutable_event()->mutable_renamed();
  return {.records = Only(std::move(record))};
}

}  // namespace parlour::room
