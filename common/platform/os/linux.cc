// The part of the platform layer that uses Linux's own calls.
#include <fcntl.h>
#include <linux/magic.h>
#include <netinet/tcp.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "common/platform/os/posix.h"
#include "common/platform/process.h"
#include "common/platform/sockets.h"

namespace parlour::platform {

const char* UrlOpener() { return "xdg-open"; }

void CloseFrom(int first, posix_spawn_file_actions_t& files) {
  posix_spawn_file_actions_addclosefrom_np(&files, first);
}

bool IsNetworkFileSystem(std::int64_t type) {
  constexpr auto kTypes = std::to_array<std::int64_t>(
      {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, SMB2_SUPER_MAGIC, CIFS_SUPER_MAGIC, AFS_SUPER_MAGIC,
       CEPH_SUPER_MAGIC, V9FS_MAGIC});
  return std::ranges::count(kTypes, type) > 0;
}

bool IsOnNetworkFileSystem(const std::filesystem::path& folder) {
  struct statfs status{};
  return statfs(folder.c_str(), &status) == 0 && IsNetworkFileSystem(status.f_type);
}

// The file is opened again through /proc.
int OpenMemoryFile() {
  return access("/proc/self/fd", F_OK) == 0 ? memfd_create("scratch", MFD_CLOEXEC) : -1;
}

std::error_code ReplaceMemoryFile(int descriptor, std::string_view bytes) {
  const int replacement = OpenMemoryFile();
  if (replacement < 0) return {errno, std::generic_category()};
  const auto error = WriteAll(replacement, bytes);
  if (!error) dup3(replacement, descriptor, O_CLOEXEC);
  close(replacement);
  return error;
}

// On Linux, each thread has a priority of its own.
void LowerThreadPriority() {
  constexpr int kNiceness = 15;
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kNiceness);
}

void DropIfPeerVanishes(int socket) {
  const auto set = [socket](int level, int option, int value) {
    setsockopt(socket, level, option, &value, sizeof value);
  };
  set(IPPROTO_TCP, TCP_USER_TIMEOUT, 15'000);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_KEEPIDLE, 60);
  set(IPPROTO_TCP, TCP_KEEPINTVL, 15);
}

void SendFrom(std::uint32_t source, asio::ip::udp::socket& socket, asio::ip::udp::endpoint to,
              std::string datagram) {
  iovec bytes{.iov_base = datagram.data(), .iov_len = datagram.size()};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> control{};
  const msghdr message{.msg_name = to.data(),
                       .msg_namelen = static_cast<socklen_t>(to.size()),
                       .msg_iov = &bytes,
                       .msg_iovlen = 1,
                       .msg_control = control.data(),
                       .msg_controllen = control.size()};
  const cmsghdr header{
      .cmsg_len = CMSG_LEN(sizeof(in_pktinfo)), .cmsg_level = IPPROTO_IP, .cmsg_type = IP_PKTINFO};
  const in_pktinfo route{.ipi_spec_dst = {htonl(source)}};
  std::memcpy(control.data(), &header, sizeof header);
  std::memcpy(control.data() + CMSG_LEN(0), &route, sizeof route);
  sendmsg(socket.native_handle(), &message, MSG_DONTWAIT);
}

}  // namespace parlour::platform
