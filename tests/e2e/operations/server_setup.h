// Helpers for the operations tests: launching the server with settings, and a player to load it.
#pragma once

#include <fmt/core.h>

#include <fstream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>

#include "client/console/api/api_client.h"
#include "tests/support/console.h"

namespace parlour::test {

using Variables = std::map<std::string, std::string>;

// `parlour-server` on loopback, with a home folder and a config file of its own.
class ServerSetup {
 public:
  Launch Command(const Words& flags, Variables variables = {}) const {
    variables.merge(home_.AsHome());
    variables.emplace("PARLOUR_LISTEN", "127.0.0.1:0");
    Launch launch{.command = {Program("parlour-server")}, .environment = variables};
    launch.command.insert(launch.command.end(), flags.begin(), flags.end());
    return launch;
  }

  std::string Path(const std::string& name) const { return home_.path() / name; }

  std::string Save(const std::string& text) const {
    std::ofstream(Path("server.conf"), std::ios::binary) << text;
    return Path("server.conf");
  }

  void MakeCertificate(const std::string& certificate, const std::string& key) const {
    Process openssl(
        {{"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
          "-nodes", "-subj", "/CN=parlour", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout",
          Path(key), "-out", Path(certificate)}});
    if (openssl.Wait() != 0) throw std::runtime_error(openssl.output());
  }

 private:
  TempFolder home_;
};

inline std::string TextOf(const std::string& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

template <typename T>
T ValueOrThrow(client::ApiResult<T> reply) {
  if (!reply) throw std::runtime_error(reply.error().message);
  return *std::move(reply);
}

inline client::ApiClient ClientOf(const std::string& address) {
  return client::ApiClient({.address = *client::ReadAddress(address)});
}

// A player alone at a lock that is too long to open by luck.
class SoloPlayer {
 public:
  explicit SoloPlayer(const std::string& address, const std::string& password = "")
      : api(ClientOf(address)) {
    ValueOrThrow(api.SignUp("Ada", password));
    v1::CreateRoomRequest create;
    create.mutable_config()->mutable_lock()->set_digits(kDigits);
    create.mutable_config()->mutable_lock()->set_attempt_limit(0);
    room = ValueOrThrow(api.CreateRoom(create));
    v1::StartMatchRequest start;
    start.set_room(room.id());
    ValueOrThrow(api.Send(start, {}, {}));
  }

  // Gives the revision that the server acknowledged.
  client::Revision Attempt() {
    v1::SubmitMoveRequest move;
    move.set_room(room.id());
    for (const char digit : fmt::format("{:0{}}", ++attempts_, kDigits)) {
      move.mutable_lock()->mutable_attempt()->add_digits(digit - '0');
    }
    return ValueOrThrow(api.Send(move, {}, {})).revision();
  }

  client::ApiClient api;
  v1::Room room;

 private:
  static constexpr int kDigits = 12;
  int attempts_ = 0;
};

}  // namespace parlour::test
