// Serves a host over gRPC, with reflection and health. This header hides gRPC from its users.
#pragma once

#include <memory>
#include <string>

#include "server/service/game_service.h"

namespace parlour::rpc {

struct Options {
  std::string tls_certificate;  // PEM text, as is the key. Both are empty for plaintext.
  std::string tls_key;
};

class Server {
 public:
  // It listens on no port, and serves the sockets that it is given.
  static Result<std::unique_ptr<Server>, std::string> Start(GameService& host,
                                                            const Options& options);

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  // Turns health to NOT_SERVING, stops the host, and waits for the answers that are still owed.
  // The journal must still be running.
  ~Server();

  // Each takes over a connected socket. Call them from one thread.
  void LetIn(int socket);
  void TurnAway(int socket);

  // Zero while a stream is open.
  Time IdleFor() const;

 private:
  struct Parts;
  explicit Server(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace parlour::rpc
