#include "tests/sim/fuzz/targets/targets.h"

#include <sys/mman.h>
#include <unistd.h>

#include <sstream>

#include "client/console/api/address.h"
#include "client/console/session/input/room_input.h"
#include "common/crypto/digest.h"
#include "common/games/countdown/puzzle_list.h"
#include "common/games/lock/combination.h"
#include "common/lists/name_list.h"
#include "common/text/number_list.h"
#include "common/text/text.h"
#include "server/config/settings.h"
#include "server/games/catalogue.h"
#include "server/room/config.h"
#include "server/transport/calls.h"
#include "server/transport/http/guards.h"
#include "server/transport/listener/network.h"

namespace parlour::fuzz {
namespace {

void RequireSafeToShow(std::string_view message) {
  Require(!message.empty() && message.find_first_of("\x1B\r\a") == std::string_view::npos,
          "a refusal has a sentence that is safe to show");
}

template <typename T>
void RequireExplained(const Result<T>& result) {
  if (!result) RequireSafeToShow(result.error().message);
}

void ReadText(std::string_view input) {
  const std::string clean = CleanLine(input);
  Require(
      std::ranges::none_of(clean, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }),
      "clean text has no controls");
  Require(!clean.starts_with(' ') && !clean.ends_with(' '), "clean text is trimmed");
  Require(CountCharacters(Excerpt(input)) <= 43, "an excerpt is short");
  Require(DisplayWidth(Folded(input)) >= 0, "a width is not negative");
  if (const auto number = ParseInteger(input))
    Require(ParseInteger(std::to_string(*number)) == number, "a number reads back");
  if (const auto bytes = FromHex(input))
    Require(bytes->size() * 2 == input.size(), "two digits make a byte");
  RequireExplained(ReadNumberList(input));
}

void ReadPuzzles(std::string_view input) {
  std::istringstream file{std::string(input)};
  countdown::PuzzleList list(file);
  for (std::int64_t last = 0; const auto listed = list.Next();) {
    Require(listed->line.number > last, "lines are numbered in order");
    last = listed->line.number;
    RequireExplained(listed->puzzle);
  }
}

void ReadNames(std::string_view input) {
  const auto list = ReadNameList(std::string(input), {});
  RequireExplained(list);
  if (!list) return;
  for (const ListedName& one : list->rows) {
    RequireSafeToShow(one.name + (one.doubt ? one.doubt->message : "") + ".");
  }
}

void ReadCombination(std::string_view input) {
  for (const int symbols : {2, 10, 100}) {
    const lock::Shape shape{.digits = 4, .symbols = symbols};
    const auto digits = lock::ReadDigits(shape, input);
    RequireExplained(digits);
    if (digits) RequireExplained(lock::CheckCombination(shape, *digits));
  }
}

void ReadAddresses(std::string_view input) {
  const std::string text(input);
  const auto address = client::ReadAddress(input);
  RequireExplained(address);
  if (address) {
    const auto again = client::ReadAddress(FormatAddress(*address));
    Require(again && *again == *address, "an address reads back");
  }
  if (const auto listen = ReadListenAddress(text); !listen) RequireSafeToShow(listen.error());
  if (const auto phone = NormalisePhone(text))
    Require(NormalisePhone(*phone) == phone, "a phone number reads back");
  Require(CanonicalRoomName(input).size() <= input.size(), "a room's name does not grow");
}

void ReadHeaders(std::string_view input) {
  const std::string text(input);
  const http::Request request{.headers = {{"host", text}, {"x-forwarded-for", text}},
                              .peer = "10.0.0.1"};
  const auto allowed = http::CheckHostAndOrigin(request, {});
  RequireExplained(allowed);
  Require(!allowed || text.find_first_of(" ;'\r\n") == std::string::npos,
          "an allowed Host is safe in a header");
  Require(CanonicalIp(http::ClientAddress(request, {.trusted_proxies = {"10.0.0.1"}})).has_value(),
          "a client's address is an IP address");
  Require(input.find(BearerToken(input)) != std::string_view::npos,
          "a token is part of its header");
}

void ReadConfigFile(std::string_view input) {
  static const int kFile = memfd_create("config", MFD_CLOEXEC);
  Require(
      ftruncate(kFile, 0) == 0 && pwrite(kFile, input.data(), input.size(), 0) == std::ssize(input),
      "the file is written");
  const std::vector<std::string> known = {"listen", "password", "sms-prefix"};
  const auto settings = config::ReadFile(fmt::format("/proc/self/fd/{}", kFile), known);
  if (!settings) {
    RequireSafeToShow(settings.error());
    return;
  }
  for (const config::Setting& setting : *settings) {
    Require(std::ranges::count(known, setting.name) == 1 && !setting.value.empty(),
            "a setting is known and has a value");
  }
}

// In a room of each game, with each of the tasks that its view can give.
void ReadTypedLine(std::string_view input) {
  for (const GameKind& game : Catalogue()) {
    v1::RoomConfig config;
    v1::RoomConfig::GetReflection()->MutableMessage(
        &config, v1::RoomConfig::descriptor()->FindFieldByNumber(game.field));
    v1::Room room;
    *room.mutable_config() = *room::ResolveConfig(config);
    auto* view = v1::Room::GetReflection()->MutableMessage(
        &room, v1::Room::descriptor()->FindFieldByName(std::string(game.name)));
    const auto* task = view->GetDescriptor()->FindFieldByName("task");
    for (int value = 0; value < task->enum_type()->value_count(); ++value) {
      view->GetReflection()->SetEnumValue(view, task, value);
      RequireExplained(client::ReadIntent(input, room));
    }
  }
}

}  // namespace

std::span<const Target> Targets() {
  static const std::vector<Target> kTargets = {
      {"answer",
       ReadCountdownAnswer,
       {"tv 3 7 6 6 11 2\n6 x 11 = 66; 66 + 2 = 68", "cards 25 50 3\n(50 - 25) ÷ 3"}},
      {"text", ReadText, {"Zoë \x1B[2J\x1B]0;x\a ６８", "-46,350", "00ff", "\"1,500\";25.0|[3]"}},
      {"puzzles",
       ReadPuzzles,
       {"1. Make 26 from 4, 5 and 6 (easy)\r\n952 [25, 50]\n4,5,6:26 # note",
        "id,tiles,target\n1,\"4,5,6\",26\n",
        "\xFF\xFE"
        "4 5 6 26"}},
      {"names",
       ReadNames,
       {"Surname,First name,Notes\r\nKing,Ada,\"one;\ntwo\"\r\nLi,Zoë,\r\n",
        "1. Sam\n2) sam.\n- Alexandria Montgomery-Smythe", "sep=;\nName;Class\nLi, Bo;7B"}},
      {"combination", ReadCombination, {"0042", "12-39-7, 8"}},
      {"addresses", ReadAddresses, {"[::1]:7952", "attic.local:80", "+44 (0)7700 900-123"}},
      {"headers",
       ReadHeaders,
       {"localhost:7952", "[::1]:80", "10.0.0.7, ::ffff:10.0.0.1", "Bearer  abc "}},
      {"config",
       ReadConfigFile,
       {"listen = :7952 # here\nPARLOUR_PASSWORD: 'a # b'\nsms_prefix=+44\nsms-prefix=+1\n"}},
      {"typed",
       ReadTypedLine,
       {"option digits 5 clocks off", "game countdown tv large 2", "allow Bob 3", "bot hard 2",
        "alert +44 7700", "/enter 7", "two large", "6 * 11 + 2"}},
  };
  return kTargets;
}

}  // namespace parlour::fuzz
