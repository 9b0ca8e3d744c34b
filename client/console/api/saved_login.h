// What this computer remembers of one name on one server: its token, and the games it is in.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "client/console/api/endpoint.h"
#include "client/console/api/files.h"

namespace parlour::client {

struct SavedLogin {
  Endpoint server;  // Its `tls` names the certificate file, but does not hold its text.
  std::string name;
  std::string token;
  // Latest first. They are kept because the server that issued one may return to this address.
  std::vector<std::string> old_tokens;
  // The player of each token, which the server needs to prove that it issued the token.
  std::map<std::string, std::string> players;
  std::set<std::string> games;  // Room codes.
  std::string other_lines;      // Those of other programs, such as Python's `code` lines.
};

// The file that holds one SavedLogin. This object keeps it locked, unless another console already
// has the lock. A damaged file is treated as missing.
class LoginFile {
 public:
  LoginFile(const Endpoint& server, const std::string& name);

  bool in_use_elsewhere() const { return lock_.held_elsewhere(); }
  const SavedLogin& saved() const { return saved_; }

  // Each says whether the file was written. SetToken clears the games, and keeps the previous token
  // in `old_tokens`.
  bool SetToken(const std::string& token);
  bool SetPlayer(const std::string& token, const std::string& player);
  bool SetGames(std::set<std::string> codes);
  bool Remember(const std::string& code);
  bool Forget(const std::string& code);

 private:
  std::set<std::string> GamesOnFile() const;

  std::filesystem::path file_;
  FileLock lock_;
  SavedLogin saved_;
};

// All the saved logins, or those that list at least one game. The most recently used come first.
std::vector<SavedLogin> SavedLogins();
std::vector<SavedLogin> LoginsWithGames();

// Random, and the same for all this user's consoles. Empty if it cannot be saved.
std::string DeviceId();

}  // namespace parlour::client
