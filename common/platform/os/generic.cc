// Plain calls in place of linux.cc, for other POSIX systems such as macOS. It is untested there.
#include <filesystem>

#include "common/platform/os/posix.h"
#include "common/platform/process.h"
#include "common/platform/sockets.h"

namespace parlour::platform {

const char* UrlOpener() { return std::filesystem::exists("/System/Library") ? "open" : "xdg-open"; }

void CloseFrom(int /*first*/, posix_spawn_file_actions_t& /*files*/) {}

bool IsOnNetworkFileSystem(const std::filesystem::path& /*folder*/) { return false; }

int OpenMemoryFile() { return -1; }

std::error_code ReplaceMemoryFile(int /*descriptor*/, std::string_view /*bytes*/) {
  return std::make_error_code(std::errc::not_supported);
}

void LowerThreadPriority() {}

void DropIfPeerVanishes(int socket) {
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
}

void SendFrom(std::uint32_t /*source*/, asio::ip::udp::socket& socket, asio::ip::udp::endpoint to,
              std::string datagram) {
  sendto(socket.native_handle(), datagram.data(), datagram.size(), MSG_DONTWAIT, to.data(),
         static_cast<socklen_t>(to.size()));
}

}  // namespace parlour::platform
