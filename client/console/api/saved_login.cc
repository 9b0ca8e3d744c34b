#include "client/link/identity.h"

#include <fmt/core.h>

#include <functional>
#include <map>
#include <sstream>
#include <system_error>
#include <utility>

#include "common/base/digest.h"
#include "common/base/text.h"

namespace parlour::client {
namespace {

namespace fs = std::filesystem;

constexpr const char* kMemoryExtension = ".player";
constexpr std::size_t kOldTokensKept = 8;

fs::path PlayersFolder() { return StateFolder() / "players"; }

fs::path MemoryFile(const Endpoint& server, const std::string& name) {
  const std::string digest = Sha256(ServerKey(server) + '\n' + Folded(name));
  return PlayersFolder() / (ToHex(digest.substr(0, 16)) + kMemoryExtension);
}

// The file itself is replaced on each write, so the lock has to be on another.
FileLock LockBeside(fs::path file) {
  MakePrivateFolder(file.parent_path());
  return FileLock(file.replace_extension(".lock"));
}

// One "FIELD VALUE" a line.
std::string FormatMemory(const Memory& memory) {
  const Endpoint& server = memory.server;
  std::string text = fmt::format("server {}\nname {}\ntoken {}\n", FormatAddress(server.address),
                                 memory.name, memory.token);
  for (const std::string& token : memory.old_tokens) text += fmt::format("old_token {}\n", token);
  if (server.own) text += *server.own == Reach::kNetwork ? "own network\n" : "own loopback\n";
  if (server.tls) text += fmt::format("tls {}\n", server.tls->ca_file);
  for (const std::string& code : memory.games) text += fmt::format("game {}\n", code);
  return text;
}

Memory ReadMemory(const fs::path& file) {
  const auto text = ReadSmallFile(file);
  std::istringstream lines(text ? *text : "");
  Memory memory;
  for (std::string line; std::getline(lines, line);) {
    const auto space = line.find(' ');
    const std::string field = line.substr(0, space);
    const std::string value = line.substr(space + 1);
    if (field == "name") memory.name = CleanLine(value);
    if (field == "token") memory.token = CleanLine(value);
    if (field == "old_token") memory.old_tokens.push_back(CleanLine(value));
    if (field == "game") memory.games.insert(CleanLine(value));
    if (field == "tls") memory.server.tls = Tls{.ca_file = value};
    if (field == "own") {
      memory.server.own = value == "network" ? Reach::kNetwork : Reach::kThisComputer;
    }
    if (field == "server") {
      if (const auto address = ReadAddress(value)) memory.server.address = *address;
    }
  }
  return MemoryFile(memory.server, memory.name) == file ? memory : Memory();
}

}  // namespace

Identity::Identity(const Endpoint& server, const std::string& name)
    : file_(MemoryFile(server, name)), lock_(LockBeside(file_)), memory_(ReadMemory(file_)) {
  memory_.server = server;
  memory_.name = CleanLine(name);
}

bool Identity::SetToken(const std::string& token) {
  auto& old = memory_.old_tokens;
  if (!memory_.token.empty()) old.insert(old.begin(), memory_.token);
  std::erase(old, token);
  if (old.size() > kOldTokensKept) old.resize(kOldTokensKept);
  memory_.token = token;
  return SetGames({});
}

bool Identity::SetGames(std::set<std::string> codes) {
  memory_.games = std::move(codes);
  return ReplaceFile(file_, FormatMemory(memory_));
}

bool Identity::Remember(const std::string& code) {
  auto games = GamesOnFile();
  games.insert(code);
  return SetGames(std::move(games));
}

bool Identity::Forget(const std::string& code) {
  auto games = GamesOnFile();
  games.erase(code);
  return SetGames(std::move(games));
}

// Another console that was given the same name may have added some.
std::set<std::string> Identity::GamesOnFile() const { return ReadMemory(file_).games; }

std::vector<Memory> MemoriesWithGames() {
  std::multimap<fs::file_time_type, Memory, std::greater<>> by_time;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(PlayersFolder(), ignored)) {
    if (entry.path().extension() != kMemoryExtension) continue;
    Memory memory = ReadMemory(entry.path());
    if (!memory.games.empty()) by_time.emplace(entry.last_write_time(ignored), std::move(memory));
  }
  std::vector<Memory> memories;
  memories.reserve(by_time.size());
  for (auto& [time, memory] : by_time) memories.push_back(std::move(memory));
  return memories;
}

}  // namespace parlour::client
