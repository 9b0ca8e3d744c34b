#include "tests/sim/model/fault_sim.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "server/room/view.h"
#include "server/service/game_service.h"
#include "tests/sim/model/likely_move.h"
#include "tests/sim/model/request_checker.h"
#include "tests/sim/model/stream.h"
#include "tests/support/service/calls.h"
#include "tests/support/service/fake_clock.h"
#include "tests/support/service/random_play.h"
#include "tests/support/service/text_proto.h"

namespace parlour::sim {
namespace {

constexpr int kStormSteps = 110;
constexpr std::size_t kMostStreams = 4;
constexpr Limits kFaultSimLimits{.watcher_backlog = 6, .grace_seconds = 45, .idle_seconds = 600};

// The first view is from after a restart. It may differ from the second only by having more time.
void CheckRestored(v1::Room restored, const v1::Room& expected) {
  if (restored.time_left_ms() < expected.time_left_ms()) {
    FailCheck("A crash took a clock from {} ms to {} ms.", expected.time_left_ms(),
              restored.time_left_ms());
  }
  if (restored.has_time_left_ms() && expected.has_time_left_ms()) {
    restored.set_time_left_ms(expected.time_left_ms());
  }
  if (restored.SerializeAsString() != expected.SerializeAsString()) {
    FailCheck("After a crash a view is {} and not {}.", test::Text(restored), test::Text(expected));
  }
}

// Replaces a guess with the room's latest secret, so that rounds are often won.
void Cheat(const Records& history, v1::SubmitMoveRequest& request) {
  const auto backwards = std::views::reverse(history);
  const auto latest = std::ranges::find_if(
      backwards, [](const Record& record) { return !record.hidden().secret().empty(); });
  if (latest == backwards.end()) return;
  const auto& secret = latest->hidden().secret();
  if (request.lock().has_attempt()) {
    *request.mutable_lock()->mutable_attempt()->mutable_digits() = secret;
  }
  if (request.number().has_guess()) request.mutable_number()->set_guess(secret[0]);
}

class FaultSim {
 public:
  FaultSim(std::uint64_t seed, Tally& tally, JournalBug bug, SqliteCopy* sqlite)
      : tally_(tally),
        random_(seed),
        journal_(random_, tally, bug, sqlite),
        checker_(journal_, tally) {}
  FaultSim(const FaultSim&) = delete;
  FaultSim& operator=(const FaultSim&) = delete;
  ~FaultSim() { Kill(); }  // NOLINT(bugprone-exception-escape): a failed check ends the run anyway.

  void Run() {
    Boot();
    for (const char* name : {"Ada", "Bob", "Cy", "Dee"}) Enrol(name);
    slots_.resize(random_.Between(1, 3));
    const int failures = random_.Pick(std::array{0, 3, 15});
    for (int step = 0; step < kStormSteps; ++step) {
      journal_.failures_in_100 = failures;
      Step();
    }
    Calm();
    Crash();
    for (Call& call : checker_.calls()) {
      if (call.answer || call.cut_off) Send(call);
    }
    Calm();
    checker_.Audit();
  }

 private:
  using Person = v1::CreatePlayerResponse;

  // A slot that holds one room at a time. Its request is repeated until it is answered.
  struct RoomSlot {
    const Person* founder = nullptr;
    v1::CreateRoomRequest request;
    std::string room;
  };

  static Caller As(const Person& person) { return {.token = person.token()}; }

  const Person& Who(const v1::Player& player) const {
    return *std::ranges::find_if(
        people_, [&](const Person& person) { return person.player().id() == player.id(); });
  }

  void Step() {
    const int roll = random_.Between(0, 99);
    if (roll < 50) {
      Visit(slots_[random_.Below(slots_.size())]);
    } else if (roll < 75) {
      journal_.Step();
    } else if (roll < 81) {
      journal_.Drain();
    } else if (roll < 87) {
      Repeat();
    } else if (roll < 93) {
      PassTime();
    } else if (roll < 98) {
      Disturb();
    } else {
      Crash();
    }
    for (const auto& stream : streams_) {
      if (!stream->stalled && random_.Below(6) == 0) stream->Read(*service_);
    }
  }

  void Visit(RoomSlot& slot) {
    if (!slot.room.empty() && journal_.Of(slot.room).state.closed()) slot = {};
    if (slot.room.empty()) {
      Found(slot);
      return;
    }
    const room::State& state = journal_.Of(slot.room).state;
    const Person& anyone = random_.Pick(people_);
    const int roll = random_.Between(0, 99);
    if (roll < 5 || (state.seats.size() < 3 && roll < (state.in_match() ? 15 : 70))) {
      v1::JoinRoomRequest join;
      join.set_spectate(random_.Below(8) == 0);
      Command(&RoomService::JoinRoom, anyone, state.id, join);
    } else if (!state.in_match() && roll >= 70) {
      Command(&RoomService::StartMatch, Who(state.host), state.id);
    } else if (roll < 8 || (state.pause.at && roll < 50)) {
      Control(state);
    } else if (roll < 72 || roll >= 92) {
      Play(state);
    } else if (roll < 76) {
      Command(&RoomService::LeaveRoom, anyone, state.id);
    } else if (roll < 78) {
      v1::RemovePlayerRequest removal;
      removal.set_player(anyone.player().id());
      Command(&RoomService::RemovePlayer, Who(state.host), state.id, removal);
    } else if (roll < 80) {
      Command(&RoomService::EndRound, Who(state.host), state.id);
    } else if (roll < 86) {
      v1::SubmitMoveRequest chat;
      chat.set_room(state.id);
      Send(checker_.Add(anyone, std::move(chat)));
    } else if (streams_.size() < kMostStreams) {
      streams_.push_back(std::make_shared<Stream>(journal_, tally_, anyone, state.id));
    }
  }

  void Control(const room::State& state) {
    const Person& host = Who(state.host);
    const int roll = random_.Between(0, 9);
    if (state.pause.at && roll < 7) {
      Command(&RoomService::ResumeMatch, host, state.id);
    } else if (roll < 4) {
      Command(&RoomService::AddBots, host, state.id);
    } else if (roll < 8) {
      Command(&RoomService::PauseMatch, host, state.id);
    } else {
      Command(&RoomService::EndMatch, host, state.id);
      v1::UpdateRoomRequest update;
      *update.mutable_config() = test::Parse<v1::RoomConfig>(random_.Pick(test::SmallConfigs()));
      update.set_closed_to_newcomers(random_.Below(4) == 0);
      Command(&RoomService::UpdateRoom, host, state.id, update);
    }
  }

  void Enrol(const char* name) {
    v1::CreatePlayerRequest request;
    request.set_name(name);
    test::CallWrite(*service_, &AccountService::CreatePlayer, {}, request,
                    [this](Result<Person> person) {
                      if (!person) FailCheck("A player was refused: {}", person.error().message);
                      people_.push_back(*std::move(person));
                    });
    journal_.Drain();
  }

  void Found(RoomSlot& slot) {
    if (slot.founder == nullptr) {
      slot.founder = &random_.Pick(people_);
      slot.request.set_request_id(fmt::format("room {}", ++rooms_asked_));
      auto& config = *slot.request.mutable_config();
      config = test::Parse<v1::RoomConfig>(random_.Pick(test::SmallConfigs()));
      config.set_pause_seconds(random_.Pick(std::array{0, 0, 2}));
      slot.request.set_spectate(random_.Below(8) == 0);
    }
    const auto opened = [this, &slot](const Result<v1::CreateRoomResponse>& created) {
      if (dead_ || !created) return;
      CheckCommitted(created->room());
      slot.room = created->room().id();
    };
    test::CallWrite(*service_, &RoomService::CreateRoom, As(*slot.founder), slot.request, opened);
    if (random_.Below(2) == 0) journal_.Drain();
  }

  template <typename Request, typename Response>
  void Command(void (RoomService::*method)(const Caller&, const Request&, Reply<Response>),
               const Person& person, const std::string& room, Request request = {}) {
    request.set_room(room);
    test::CallWrite(*service_, method, As(person), request,
                    [this](const Result<Response>& response) {
                      if (dead_ || !response) return;
                      ++tally_["commands acknowledged"];
                      if constexpr (requires { response->room(); })
                        CheckCommitted(response->room());
                    });
  }

  void CheckCommitted(const v1::Room& view) const {
    if (view.revision() > journal_.Of(view.id()).state.revision) {
      FailCheck("Revision {} was shown before it was committed.", view.revision());
    }
  }

  // Moves are chosen from what is committed, so those sent together may well clash.
  void Play(const room::State& state) {
    if (state.seats.empty()) return;
    for (int moves = random_.Between(1, 2); moves > 0; --moves) {
      Turn turn = LikelyMove(state, random_);
      if (IsBot(turn.player)) continue;  // The service plays for it.
      if (random_.Below(2) == 0) Cheat(journal_.Of(state.id).records, turn.request);
      Send(checker_.Add(Who(turn.player), std::move(turn.request)));
    }
  }

  void Send(Call& call) {
    ++call.unanswered;
    const auto answered = [this, &call](const Result<v1::SubmitMoveResponse>& outcome) {
      if (!dead_) checker_.Answered(call, outcome);
    };
    if (call.request.move_case() != v1::SubmitMoveRequest::MOVE_NOT_SET) {
      test::CallWrite(*service_, &RoomService::SubmitMove, As(*call.caller), call.request,
                      answered);
      return;
    }
    v1::SendChatRequest chat;
    chat.set_room(call.request.room());
    chat.set_request_id(call.request.request_id());
    chat.set_text("Line " + chat.request_id());
    test::CallWrite(*service_, &RoomService::SendChat, As(*call.caller), chat,
                    [answered](const Result<v1::SendChatResponse>& sent) {
                      v1::SubmitMoveResponse answer;
                      if (sent) answer.set_revision(sent->revision());
                      answered(sent ? Result<v1::SubmitMoveResponse>(answer) : sent.error());
                    });
  }

  // Usually repeats a recent call, which may not be committed yet.
  void Repeat() {
    auto& calls = checker_.calls();
    if (calls.empty()) return;
    const std::size_t reach = random_.Below(3) == 0 ? calls.size() : 3;
    Send(calls[calls.size() - 1 - random_.Below(std::min(reach, calls.size()))]);
  }

  void PassTime() {
    const int most = random_.Pick(std::array{1, 3, 3, 3, 10, 10, 30, 100});
    const Time span(random_.Between(0, random_.Below(80) == 0 ? 1'000'000 : most * 1'000));
    if (random_.Below(4) == 0) {
      clock_.Skip(span);
    } else {
      clock_.Advance(span);
    }
  }

  void Disturb() {
    if (streams_.empty()) return;
    Stream& stream = *random_.Pick(streams_);
    if (random_.Below(3) == 0) {
      stream.Disconnect();
    } else {
      stream.stalled = !stream.stalled;
    }
  }

  // Nothing, if the viewer has been removed from the room.
  std::optional<v1::Room> Look(const Person& viewer, const std::string& room) {
    v1::GetRoomRequest request;
    request.set_room(room);
    auto got = test::CallRead(*service_, &RoomService::GetRoom, As(viewer), request);
    if (!got && got.error().reason == reason::kRemoved) return std::nullopt;
    if (!got) FailCheck("A committed room cannot be read: {}", got.error().message);
    CheckCommitted(got->room());
    return std::move(*got->mutable_room());
  }

  void Crash() {
    if (service_->broken_invariants() > 0) FailCheck("A change broke a room's invariant.");
    ++tally_["crashes"];
    const Person& viewer = random_.Pick(people_);
    const int failures = std::exchange(journal_.failures_in_100, 0);
    std::map<std::string, std::optional<v1::Room>> before;
    for (const RoomSlot& slot : slots_) {
      if (!slot.room.empty()) before[slot.room] = Look(viewer, slot.room);
    }
    Kill();
    checker_.Crashed();
    checker_.Audit();
    clock_.Skip(Time(random_.Between(0, 10'000'000)));
    journal_.failures_in_100 = failures;
    Boot();
    for (const auto& [id, history] : journal_.rooms()) {
      const auto view = Look(viewer, id);
      if (!view) continue;
      const room::State& state = history.state;
      CheckRestored(*view, room::View(state, viewer.player().id(), state.clock));
      const auto& old = before[id];
      if (old && old->revision() == view->revision()) CheckRestored(*view, *old);
    }
  }

  void Kill() {
    dead_ = true;
    for (const auto& stream : streams_) stream->Disconnect();
    journal_.Crash();
    clock_.DropTasks();
    service_.reset();
  }

  // A start may fail on a failed read. Reads do not fail during or after the retry.
  void Boot() {
    service_ = std::make_unique<GameService>(journal_, clock_, random_, kFaultSimLimits);
    const Result<> started = service_->Start();
    const bool excused = std::exchange(journal_.failures_in_100, 0) > 0;
    dead_ = false;
    if (started) return;
    if (!excused) FailCheck("The host did not start: {}", started.error().message);
    Kill();
    Boot();
  }

  // Once the faults stop, every call is answered and every watcher catches up.
  void Calm() {
    journal_.failures_in_100 = 0;
    for (int turns = 0; turns < 50; ++turns) {
      journal_.Drain();
      if (std::ranges::all_of(streams_, &Stream::CaughtUp)) {
        checker_.CheckAllAnswered();
        return;
      }
      for (const auto& stream : streams_) stream->Read(*service_);
    }
    FailCheck("A watcher never caught up.");
  }

  Tally& tally_;
  Random random_;
  test::FakeClock clock_;
  FaultyJournal journal_;
  RequestChecker checker_;
  std::unique_ptr<GameService> service_;
  bool dead_ = false;  // The service has crashed, so its answers reach nobody.
  std::vector<Person> people_;
  std::vector<RoomSlot> slots_;
  std::vector<std::shared_ptr<Stream>> streams_;
  int rooms_asked_ = 0;
};

}  // namespace

void RunFaultSim(std::uint64_t seed, Tally& tally, JournalBug bug, SqliteCopy* sqlite) {
  FaultSim(seed, tally, bug, sqlite).Run();
}

}  // namespace parlour::sim
