// A GameService on a fake clock, with helpers for the players of one room.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/service/game_service.h"
#include "tests/support/service/calls.h"
#include "tests/support/service/fake_clock.h"
#include "tests/support/service/memory_journal.h"
#include "tests/support/service/text_proto.h"

namespace parlour::test {

// A stream that keeps what it is sent.
struct Viewer final : Watcher {
  void Send(std::string update, std::int64_t /*revision*/) override;
  void End(Result<> how) override { ending = ReasonOf(how); }

  std::vector<v1::Event> events() const;

  std::shared_ptr<Subscription> subscription;
  std::vector<v1::WatchRoomResponse> updates;
  std::optional<std::string> ending;
  bool reading = true;
};

// A player is created when their name is first used. Each call runs until it has been answered.
class TestServer {
 public:
  // A long grace period, so that waiting out a deadline makes nobody away.
  static constexpr Limits kPatient{.calls_per_second = 1'000'000, .grace_seconds = 3'000};

  explicit TestServer(const Limits& limits = kPatient, std::uint64_t seed = 1);
  TestServer(const TestServer&) = delete;
  TestServer& operator=(const TestServer&) = delete;
  ~TestServer();

  // Ada makes a room with this config, and the others join it.
  void Gather(const std::string& config, const std::vector<std::string>& others = {});

  // As Gather, and then Ada starts the match.
  void Play(const std::string& config, const std::vector<std::string>& others = {});

  Result<v1::CreateRoomResponse> Create(const std::string& name, const std::string& request);
  Result<v1::JoinRoomResponse> Join(const std::string& name, const std::string& request = "");
  Result<v1::LeaveRoomResponse> Leave(const std::string& name);
  Result<v1::RemovePlayerResponse> Remove(const std::string& name, const std::string& other);
  Result<v1::StartMatchResponse> Start(const std::string& name);
  Result<v1::EndRoundResponse> EndRound(const std::string& name);
  Result<v1::SubmitMoveResponse> Move(const std::string& name, const std::string& request);
  Result<v1::SendChatResponse> Say(const std::string& name, const std::string& text);

  // The reason for a move's refusal, having checked that the refusal changed nothing.
  std::string Refused(const std::string& name, const std::string& request);

  v1::Room View(const std::string& name);
  std::vector<v1::Event> Events(const std::string& name);
  Result<Viewer*> Watch(const std::string& name, const std::string& request = "");

  // Such as "Ada 10, Bob 0", in seat order.
  std::string Scores();

  void Wait(int seconds) { clock.Advance(std::chrono::seconds(seconds)); }

  // Replaces the service with a new one over the same journal, as after a crash.
  void Restart(Time downtime = {});

  // The next restart uses this journal, which must call back through the clock.
  void Use(Journal& other) { store_ = &other; }

  Caller As(const std::string& name);
  const std::string& IdOf(const std::string& name);

  // From now on, the player's name stands for this login.
  void Adopt(const v1::SignInResponse& login) {
    v1::CreatePlayerResponse& known = players_[login.player().name()];
    *known.mutable_player() = login.player();
    known.set_token(login.token());
  }

  // Makes a call that writes. A request that names no room is sent to `room`.
  template <typename Part, typename Request, typename Response>
  Result<Response> Call(void (Part::*method)(const Caller&, const Request&, Reply<Response>),
                        const Caller& caller, const Request& asked) {
    Request request;
    request.CopyFrom(asked);
    if constexpr (requires { request.room(); }) {
      if (request.room().empty()) request.set_room(room);
    }
    std::optional<Result<Response>> answer;
    CallWrite(*service, method, caller, request,
              [&](Result<Response> given) { answer = std::move(given); });
    clock.Advance({});
    return answer.value();
  }

  // Makes any call, with its request in text format.
  template <typename Part, typename Request, typename Response>
  Result<Response> Ask(Result<Response> (Part::*method)(const Caller&, const Request&),
                       const Caller& caller, const std::string& request = "") {
    auto answer = CallRead(*service, method, caller, Parse<Request>(request));
    clock.Advance({});
    return answer;
  }
  template <typename Request, typename Response>
  Result<Response> Ask(void (RoomService::*method)(const Caller&, const Request&, Reply<Response>),
                       const Caller& caller, const std::string& request = "") {
    return Call(method, caller, Parse<Request>(request));
  }

  template <typename Part, typename Request, typename Response>
  Result<Response> Ask(void (Part::* /*method*/)(const Caller&, const Request&, Reply<Response>),
                       const Caller& caller, const std::string& request) {
    std::optional<Result<Response>> answer;
    RunApiCall<Request, Response>(*service, caller, Parse<Request>(request),
                                  [&](Result<Response> given) { answer = std::move(given); });
    clock.Advance({});
    return answer.value();
  }

  FakeClock clock;
  MemoryJournal journal{clock};
  Random random;
  AlertPolicy policy;  // For the next restart.
  Stores stores;       // Likewise.
  std::unique_ptr<GameService> service;
  std::string room;  // The id of the room that was made last.
  std::string code;

 private:
  void DropViewers();

  Limits limits_;
  Journal* store_ = &journal;
  std::map<std::string, v1::CreatePlayerResponse> players_;
  std::vector<std::shared_ptr<Viewer>> viewers_;
};

}  // namespace parlour::test
