#include "client/console/api/saved_login.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <sstream>
#include <system_error>
#include <utility>

#include "common/crypto/digest.h"
#include "common/crypto/random.h"
#include "common/platform/files.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLoginExtension = ".player";
constexpr std::size_t kOldTokensKept = 8;
constexpr std::array<std::string_view, 8> kFields{"server", "name", "token", "old_token",
                                                  "player", "own",  "tls",   "game"};

fs::path PlayersFolder() { return StateFolder() / "players"; }

fs::path PathOfLogin(const Endpoint& server, const std::string& name) {
  const std::string digest = Sha256(ServerKey(server) + '\n' + Folded(name));
  return PlayersFolder() / (ToHex(digest.substr(0, 16)) + kLoginExtension);
}

// The file itself is replaced on each write, so the lock has to be on another.
FileLock LockBeside(fs::path file) {
  MakePrivateFolder(file.parent_path());
  return FileLock(file.replace_extension(".lock"));
}

// One "FIELD VALUE" a line. Every program that writes the file keeps the fields that it does not
// know.
std::string FormatLogin(const SavedLogin& saved) {
  const Endpoint& server = saved.server;
  std::string text = fmt::format("server {}\nname {}\ntoken {}\n", FormatAddress(server.address),
                                 saved.name, saved.token);
  for (const std::string& token : saved.old_tokens) text += fmt::format("old_token {}\n", token);
  for (const auto& [token, player] : saved.players)
    text += fmt::format("player {} {}\n", token, player);
  if (server.own) text += *server.own == Reach::kNetwork ? "own network\n" : "own loopback\n";
  if (server.tls) text += fmt::format("tls {}\n", server.tls->ca_file);
  for (const std::string& code : saved.games) text += fmt::format("game {}\n", code);
  return text + saved.other_lines;
}

void ReadField(const std::string& line, SavedLogin& saved) {
  const auto space = line.find(' ');
  const std::string field = line.substr(0, space);
  const std::string value = line.substr(space + 1);
  if (std::ranges::count(kFields, field) == 0) saved.other_lines += line + '\n';
  if (field == "name") saved.name = CleanLine(value);
  if (field == "token") saved.token = CleanLine(value);
  if (field == "old_token") saved.old_tokens.push_back(CleanLine(value));
  if (field == "player")
    saved.players[value.substr(0, value.find(' '))] = CleanLine(value.substr(value.find(' ') + 1));
  if (field == "game") saved.games.insert(CleanLine(value));
  if (field == "tls") saved.server.tls = Tls{.ca_file = value};
  if (field == "own") {
    saved.server.own = value == "network" ? Reach::kNetwork : Reach::kThisComputer;
  }
  if (field == "server") {
    if (const auto address = ReadAddress(value)) saved.server.address = *address;
  }
}

SavedLogin ReadLogin(const fs::path& file) {
  const auto text = ReadSmallFile(file);
  std::istringstream lines(text ? *text : "");
  SavedLogin saved;
  for (std::string line; std::getline(lines, line);) ReadField(line, saved);
  return PathOfLogin(saved.server, saved.name) == file ? saved : SavedLogin();
}

}  // namespace

LoginFile::LoginFile(const Endpoint& server, const std::string& name)
    : file_(PathOfLogin(server, name)), lock_(LockBeside(file_)), saved_(ReadLogin(file_)) {
  saved_.server = server;
  saved_.name = CleanLine(name);
}

bool LoginFile::SetToken(const std::string& token) {
  auto& old = saved_.old_tokens;
  if (!saved_.token.empty()) old.insert(old.begin(), saved_.token);
  std::erase_if(saved_.players,
                [&](const auto& entry) { return std::ranges::count(old, entry.first) == 0; });
  std::erase(old, token);
  if (old.size() > kOldTokensKept) old.resize(kOldTokensKept);
  saved_.token = token;
  return SetGames({});
}

bool LoginFile::SetPlayer(const std::string& token, const std::string& player) {
  saved_.players[token] = player;
  return SetGames(saved_.games);
}

bool LoginFile::SetGames(std::set<std::string> codes) {
  saved_.games = std::move(codes);
  saved_.other_lines = ReadLogin(file_).other_lines;  // Python may have added some meanwhile.
  return !platform::WriteFileAtomically(file_, FormatLogin(saved_));
}

bool LoginFile::Remember(const std::string& code) {
  auto games = GamesOnFile();
  games.insert(code);
  return SetGames(std::move(games));
}

bool LoginFile::Forget(const std::string& code) {
  auto games = GamesOnFile();
  games.erase(code);
  return SetGames(std::move(games));
}

// Another console that was given the same name may have added some.
std::set<std::string> LoginFile::GamesOnFile() const { return ReadLogin(file_).games; }

std::vector<SavedLogin> SavedLogins() {
  std::multimap<fs::file_time_type, SavedLogin, std::greater<>> by_time;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(PlayersFolder(), ignored)) {
    if (entry.path().extension() != kLoginExtension) continue;
    SavedLogin saved = ReadLogin(entry.path());
    if (!saved.token.empty()) by_time.emplace(entry.last_write_time(ignored), std::move(saved));
  }
  std::vector<SavedLogin> logins;
  logins.reserve(by_time.size());
  for (auto& [time, saved] : by_time) logins.push_back(std::move(saved));
  return logins;
}

std::vector<SavedLogin> LoginsWithGames() {
  std::vector<SavedLogin> logins = SavedLogins();
  std::erase_if(logins, [](const SavedLogin& saved) { return saved.games.empty(); });
  return logins;
}

std::string DeviceId() {
  const fs::path file = StateFolder() / "device";
  if (const auto saved = ReadSmallFile(file)) return CleanLine(*saved).substr(0, 32);
  const std::string id = ToHex(Random::FromEntropy().Bytes(16));
  return MakePrivateFolder(StateFolder()) && !platform::WriteFileAtomically(file, id) ? id : "";
}

}  // namespace parlour::client
