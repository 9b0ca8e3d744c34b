// gRPC's Play through nghttp2 alone, which costs the load generator a fraction of what gRPC does.
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <nghttp2/nghttp2.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <deque>
#include <map>

#include "tests/bench/load/player_client.h"
#include "tests/bench/load/transport.h"

namespace parlour::load {
namespace {

// Each gRPC message follows a flag and its length, most significant byte first.
constexpr std::size_t kPrefixBytes = 5;

class Http2Streams final : public Transport {
 public:
  Http2Streams(Receiver& receiver, std::string address)
      : receiver_(receiver), address_(std::move(address)) {}
  Http2Streams(const Http2Streams&) = delete;
  Http2Streams& operator=(const Http2Streams&) = delete;

  ~Http2Streams() override {
    for (const auto& [channel, connection] : connections_) {
      nghttp2_session_del(connection.session);
      close(connection.socket);
    }
    close(epoll_);
  }

  // Players who share a gRPC channel share a connection here too.
  void Open(const PlayerClient& player, const v1::WatchRoomRequest& watch) override {
    Connection& connection = connections_[player.channel().get()];
    if (connection.session == nullptr) Dial(connection);
    Stream& stream = streams_.emplace_back(Stream{streams_.size(), &connection});
    v1::PlayRequest open;
    *open.mutable_open() = watch;
    open.set_token(player.token());
    Enqueue(stream, open);
    const std::array headers{Header(":method", "POST"),
                             Header(":scheme", "http"),
                             Header(":path", "/parlour.v1.RoomService/Play"),
                             Header(":authority", address_),
                             Header("content-type", "application/grpc"),
                             Header("te", "trailers")};
    const nghttp2_data_provider body{.source = {.ptr = &stream}, .read_callback = TakeUnsent};
    stream.id = nghttp2_submit_request(connection.session, nullptr, headers.data(), headers.size(),
                                       &body, &stream);
    Require(stream.id > 0, "A stream could not be opened.");
    Flush(connection);
  }

  void Send(std::size_t index, const v1::SubmitMoveRequest& move) override {
    Stream& stream = streams_[index];
    *request_.mutable_move() = move;
    request_.mutable_move()->clear_room();
    Enqueue(stream, request_);
    nghttp2_session_resume_data(stream.connection->session, stream.id);
    Flush(*stream.connection);
  }

  void Poll(Stopwatch::time_point end) override {
    std::array<epoll_event, 128> ready{};
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(end - Stopwatch::now()).count();
    const int count = epoll_wait(epoll_, ready.data(), ready.size(),
                                 static_cast<int>(std::max<std::int64_t>(wait, 0)));
    for (int at = 0; at < count; ++at) {
      const Connection& connection = *static_cast<Connection*>(ready[at].data.ptr);
      const ssize_t size = read(connection.socket, input_.data(), input_.size());
      Require(size > 0 && nghttp2_session_mem_recv(connection.session, input_.data(), size) == size,
              "A stream ended.");
      for (Stream* stream : std::exchange(arrived_, {})) Deliver(*stream);
      Flush(connection);
    }
  }

 private:
  struct Connection {
    int socket = -1;
    nghttp2_session* session = nullptr;
  };

  struct Stream {
    std::size_t index;
    Connection* connection;
    std::int32_t id = 0;
    std::string unsent;
    std::string received;
  };

  // nghttp2 copies the text, and does not change it.
  static nghttp2_nv Header(std::string_view name, std::string_view value) {
    const auto bytes = [](std::string_view text) {
      return reinterpret_cast<std::uint8_t*>(const_cast<char*>(text.data()));
    };
    return {bytes(name), bytes(value), name.size(), value.size(), NGHTTP2_NV_FLAG_NONE};
  }

  static void Enqueue(Stream& stream, const v1::PlayRequest& request) {
    const std::uint32_t size = htonl(request.ByteSizeLong());
    stream.unsent.append(1, '\0').append(reinterpret_cast<const char*>(&size), sizeof size);
    std::ignore = request.AppendToString(&stream.unsent);
  }

  static ssize_t TakeUnsent(nghttp2_session* /*session*/, std::int32_t /*id*/, std::uint8_t* buffer,
                            std::size_t most, std::uint32_t* /*flags*/, nghttp2_data_source* source,
                            void* /*transport*/) {
    std::string& unsent = static_cast<Stream*>(source->ptr)->unsent;
    if (unsent.empty()) return NGHTTP2_ERR_DEFERRED;
    const std::size_t size = unsent.copy(reinterpret_cast<char*>(buffer), most);
    unsent.erase(0, size);
    return static_cast<ssize_t>(size);
  }

  static int OnData(nghttp2_session* session, std::uint8_t /*flags*/, std::int32_t id,
                    const std::uint8_t* bytes, std::size_t size, void* transport) {
    auto* stream = static_cast<Stream*>(nghttp2_session_get_stream_user_data(session, id));
    stream->received.append(reinterpret_cast<const char*>(bytes), size);
    static_cast<Http2Streams*>(transport)->arrived_.push_back(stream);
    return 0;
  }

  static int OnClose(nghttp2_session* /*session*/, std::int32_t /*id*/, std::uint32_t /*error*/,
                     void* /*transport*/) {
    return NGHTTP2_ERR_CALLBACK_FAILURE;
  }

  static void Flush(const Connection& connection) {
    std::string output;
    const std::uint8_t* bytes = nullptr;
    for (ssize_t size = 0; (size = nghttp2_session_mem_send(connection.session, &bytes)) > 0;)
      output.append(reinterpret_cast<const char*>(bytes), size);
    Require(output.empty() || send(connection.socket, output.data(), output.size(), MSG_NOSIGNAL) ==
                                  std::ssize(output),
            "A stream ended.");
  }

  void Dial(Connection& connection) {
    const auto port = std::stoi(address_.substr(address_.rfind(':') + 1));
    const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    const int enabled = 1;
    connection.socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    epoll_event readable{EPOLLIN, {.ptr = &connection}};
    Require(connection.socket >= 0 &&
                connect(connection.socket, reinterpret_cast<const sockaddr*>(&server),
                        sizeof server) == 0 &&
                setsockopt(connection.socket, IPPROTO_TCP, TCP_NODELAY, &enabled, sizeof enabled) ==
                    0 &&
                epoll_ctl(epoll_, EPOLL_CTL_ADD, connection.socket, &readable) == 0,
            "The server could not be reached.");
    nghttp2_session_callbacks* callbacks = nullptr;
    nghttp2_session_callbacks_new(&callbacks);
    nghttp2_session_callbacks_set_on_data_chunk_recv_callback(callbacks, OnData);
    nghttp2_session_callbacks_set_on_stream_close_callback(callbacks, OnClose);
    nghttp2_session_client_new(&connection.session, callbacks, this);
    nghttp2_session_callbacks_del(callbacks);
    constexpr std::int32_t kWindow = 1 << 26;
    const nghttp2_settings_entry window{NGHTTP2_SETTINGS_INITIAL_WINDOW_SIZE, kWindow};
    nghttp2_submit_settings(connection.session, NGHTTP2_FLAG_NONE, &window, 1);
    nghttp2_session_set_local_window_size(connection.session, NGHTTP2_FLAG_NONE, 0, kWindow);
  }

  void Deliver(Stream& stream) {
    while (stream.received.size() >= kPrefixBytes) {
      std::uint32_t size = 0;
      std::memcpy(&size, &stream.received[1], sizeof size);
      size = ntohl(size);
      if (stream.received.size() < kPrefixBytes + size) return;
      receiver_.OnPlayResponse(stream.index,
                               std::string_view(stream.received).substr(kPrefixBytes, size));
      stream.received.erase(0, kPrefixBytes + size);
    }
  }

  Receiver& receiver_;
  std::string address_;
  int epoll_ = epoll_create1(EPOLL_CLOEXEC);
  std::map<const grpc::Channel*, Connection> connections_;
  std::deque<Stream> streams_;
  std::vector<Stream*> arrived_;
  std::vector<std::uint8_t> input_ = std::vector<std::uint8_t>(std::size_t{256} * 1024);
  v1::PlayRequest request_;
};

}  // namespace

std::unique_ptr<Transport> Http2Transport(Receiver& receiver, const std::string& address) {
  return std::make_unique<Http2Streams>(receiver, address);
}

}  // namespace parlour::load
