#include "tests/bench/load/floor.h"

#include <fmt/core.h>

#include <deque>

#include "tests/bench/load/meter.h"
#include "tests/bench/load/player_client.h"
#include "tests/support/process.h"

namespace parlour::load {
namespace {

class BarePlayers final : public Receiver {
 public:
  BarePlayers(const std::string& address, const Workload& workload)
      : seats_(workload.seats),
        racing_(workload.racing),
        transport_(MakeTransport(*this, address, workload)) {
    const std::size_t streams = seats_ * workload.rooms;
    for (std::size_t stream = 0; stream < streams; ++stream) {
      auto watch = For<v1::WatchRoomRequest>(std::to_string(stream / seats_));
      watch.set_after_revision(static_cast<std::int64_t>(stream % seats_));
      transport_->Open(players_.emplace_back(Connect(address)), watch);
    }
    const auto end = Stopwatch::now() + std::chrono::seconds(30);
    while (updates_ < streams) {
      Require(Stopwatch::now() < end, "A stream did not open.");
      transport_->Poll(end);
    }
    for (std::size_t stream = 0; stream < streams; stream += racing_ ? 1 : seats_)
      transport_->Send(stream, move_);
  }

  // Returns how many moves were made.
  double Play(std::chrono::seconds span) {
    moves_ = 0;
    for (const auto end = Stopwatch::now() + span; Stopwatch::now() < end;) transport_->Poll(end);
    return moves_;
  }

  void OnUpdate(std::size_t stream, std::string_view bytes) override {
    ++updates_;
    Require(update_.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())), "A bad update.");
    const std::size_t seat = stream % seats_;
    for (const v1::Event& event : update_.events()) {
      if (std::cmp_not_equal(event.revision(), seat)) continue;
      ++moves_;
      transport_->Send(racing_ ? stream : stream - seat + ((seat + 1) % seats_), move_);
    }
  }

  void OnAnswer(const v1::SubmitMoveResponse& /*answer*/) override {}

 private:
  std::size_t seats_;
  bool racing_;
  std::deque<PlayerClient> players_;
  std::unique_ptr<Transport> transport_;
  v1::SubmitMoveRequest move_ = Attempt("");
  v1::WatchRoomResponse update_;
  std::size_t updates_ = 0;
  double moves_ = 0;
};

}  // namespace

void MeasureFloor(const Options& options) {
  const TransportKind kind = options.workload.transport;
  Require(kind != TransportKind::kUnary, "The bare server has only streams.");
  test::Process server({.command = {test::Program("parlour-bare"),
                                    kind == TransportKind::kWebSocket ? "websocket" : "play"}});
  BarePlayers players(server.LineAfter("listening on "), options.workload);
  players.Play(std::chrono::seconds(std::min(options.seconds, 2)));
  const double cpu_before = CpuSeconds(server.pid());
  const double moves = players.Play(std::chrono::seconds(options.seconds));
  Require(moves > 0, "No move was delivered in that time.");
  fmt::print("bare {} cpu_us_per_move={:.1f} moves_per_s={:.0f}\n", options.name,
             (CpuSeconds(server.pid()) - cpu_before) * 1e6 / moves, moves / options.seconds);
}

}  // namespace parlour::load
