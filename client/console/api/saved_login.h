// What this computer remembers of one name on one server: its token, and the games it is in.
#pragma once

#include <filesystem>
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
  std::set<std::string> games;  // Room codes.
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
  bool SetGames(std::set<std::string> codes);
  bool Remember(const std::string& code);
  bool Forget(const std::string& code);

 private:
  std::set<std::string> GamesOnFile() const;

  std::filesystem::path file_;
  FileLock lock_;
  SavedLogin saved_;
};

// The saved logins that list at least one game, the most recently used first.
std::vector<SavedLogin> LoginsWithGames();

}  // namespace parlour::client
