#include "server/room/naming.h"

#include <algorithm>
#include <array>

#include "common/crypto/digest.h"
#include "common/lists/name_list.h"
#include "common/text/look_alike.h"
#include "common/text/text.h"
#include "server/room/commands.h"
#include "server/room/languages.h"

namespace parlour::room {
namespace {

// Whether the name imitates one of the server's own names, or the label that chat gives the host.
// Case, spacing, punctuation and numbers are ignored.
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
    return Refuse(reason::kBadName, "A name has 1 to {most} characters, and that has {length}.",
                  "most"_a = kLongestName, "length"_a = length);
  if (IsReservedName(name))
    return Refuse(reason::kBadName,
                  "The server's own players are called {name}. Choose another name.",
                  "name"_a = name);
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
                "Somebody in room {room} is already called {name}. Choose another name.",
                "room"_a = state.code,
                "name"_a = seat != state.seats.end() ? seat->player.name() : spectator->name());
}

std::string GeneratedName(const State& state, Random& random) {
  // A room with more members than there are names gets numbers too.
  constexpr int kTriesWithoutNumber = 20;
  const Language& language = LanguageOf(state.order.policy.language());
  v1::Player player;
  for (int tries = 0; tries == 0 || !CheckNameIsFree(state, player); ++tries) {
    const std::string& adjective = random.Pick(language.adjectives);
    const std::string& animal = random.Pick(language.animals);
    player.set_name(language.Name(adjective, animal) +
                    (tries < kTriesWithoutNumber ? "" : fmt::format(" {}", tries)));
  }
  return player.name();
}

std::string AliasOf(const std::string& player_id) {
  const std::string digest = Sha256("alias " + player_id);
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(digest[at]); };
  // Stored rooms hold aliases, so the English lists must keep their words and their order.
  const Language& english = LanguageOf("en");
  // These digits leave out 69 and 88, which are not for a projector.
  return fmt::format("{} {} {}{}", english.adjectives[byte(0) % english.adjectives.size()],
                     english.animals[byte(1) % english.animals.size()], 2 + (byte(2) % 4),
                     byte(3) % 10);
}

v1::Player Unnamed(const std::string& player_id) {
  v1::Player player;
  player.set_id(player_id);
  player.set_name(kUnnamed);
  return player;
}

void SetName(Record& record, const RoomName& name) {
  record.mutable_event()->mutable_player()->set_name(name.name);
  record.set_name_given(name.given);
  if (!name.real.empty())
    record.mutable_hidden()->mutable_own()->mutable_player()->set_name(name.real);
}

Record RenameRecord(const v1::Player& player, const RoomName& name) {
  Record record = RecordBy(player);
  record.mutable_event()->mutable_renamed();
  SetName(record, name);
  return record;
}

Decision FollowRename(const State& state, const v1::Player& player) {
  const v1::Player* member = state.Member(player.id());
  if (member == nullptr || member->name() == player.name() || state.NameOf(*member).given ||
      state.RoleOf(player.id()) == v1::GROUP_ROLE_MEMBER || !CheckMayChat(state, player) ||
      !CheckNameIsFree(state, player)) {
    return {};
  }
  return {.records = Only(
              RenameRecord(player, {.name = player.name(), .real = state.NameOf(*member).real}))};
}

}  // namespace parlour::room
