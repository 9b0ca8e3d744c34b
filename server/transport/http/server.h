// Serves the web client, the HTTP API and the WebSocket. Including this needs no Boost header.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/service/game_service.h"
#include "server/transport/http/settings.h"

namespace parlour::http {

// It listens on no port, and serves the sockets that it is given, on threads of its own.
class Server {
 public:
  // The certificate and key are PEM text, or empty for plain HTTP. `urls` says where other devices
  // can open the web client.
  Server(GameService& service, Settings settings, const std::string& tls_certificate,
         const std::string& tls_key, std::function<std::vector<std::string>()> urls);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // Stop the journal first, so that no reply can come afterwards.
  ~Server();

  // Takes ownership of a connected socket. If it is not `admitted`, it gets SERVER_FULL.
  void Accept(int socket, bool admitted);

  // New connections get this certificate. Only for a server that started with one.
  void SetCertificate(const std::string& certificate, const std::string& key);
  // Call after the service has stopped. Waits up to a second for the last replies to be sent.
  void Stop();

  // Zero while a call or a WebSocket is open.
  Time IdleFor() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour::http
