// Serves a GameService over gRPC, with reflection and health. Including this needs no gRPC header.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/service/game_service.h"

namespace parlour::rpc {

struct Options {
  std::string tls_certificate;  // PEM text, as is the key. Both are empty for plaintext.
  std::string tls_key;
  std::vector<std::string> trusted_proxies;
};

class Server {
 public:
  // It listens on no port, and serves the sockets that it is given.
  static Result<std::unique_ptr<Server>, std::string> Start(GameService& service,
                                                            const Options& options);

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // Turns health to NOT_SERVING, stops the service, and waits for the calls in progress to be
  // answered. The journal must still be running.
  ~Server();

  // Each takes ownership of a connected socket. Reject answers its calls with SERVER_FULL. Call
  // both from one thread.
  void Accept(int socket);
  void Reject(int socket);

  // New connections get this certificate within a second. Only for a server that started with one.
  void SetCertificate(const std::string& certificate, const std::string& key);

  // Zero while a stream is open.
  Time IdleFor() const;

 private:
  struct Impl;
  explicit Server(std::unique_ptr<Impl> impl);

  std::unique_ptr<Impl> impl_;
};

}  // namespace parlour::rpc
