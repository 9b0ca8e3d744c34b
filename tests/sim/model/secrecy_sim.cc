#include "tests/sim/model/secrecy_sim.h"

#include <algorithm>
#include <array>
#include <span>

#include "common/crypto/digest.h"
#include "tests/sim/model/likely_move.h"
#include "tests/support/service/random_play.h"
#include "tests/support/service/test_server.h"

namespace parlour::sim {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

constexpr int kMostSecrecySteps = 24;
constexpr int kStepsAfterDiverging = 6;
constexpr std::array kViewerNames{"Ada", "Bob", "Cy", "Onlooker"};

// The fields in which the rules deliberately reveal something about a hidden value: to everyone,
// and to the player who makes the guess. Any other difference is a leak.
constexpr std::array<std::string_view, 5> kPublicClues{"opened", "batch", "found", "frozen",
                                                       "in_list"};
constexpr std::array<std::string_view, 7> kOwnClues{"ruled_out", "opened", "batch", "exact",
                                                    "misplaced", "hint",   "clues"};

std::string CluesIn(const Message& message, std::span<const std::string_view> names) {
  std::vector<const FieldDescriptor*> present;
  message.GetReflection()->ListFields(message, &present);
  std::string clues;
  for (const FieldDescriptor* field : present) {
    if (field->cpp_type() == FieldDescriptor::CPPTYPE_MESSAGE) {
      if (!field->is_repeated())
        clues += CluesIn(message.GetReflection()->GetMessage(message, field), names);
    } else if (std::ranges::find(names, field->name()) != names.end()) {
      const int count =
          field->is_repeated() ? message.GetReflection()->FieldSize(message, field) : 1;
      for (int index = 0; index < count; ++index) {
        std::string value;
        google::protobuf::TextFormat::PrintFieldValueToString(
            message, field, field->is_repeated() ? index : -1, &value);
        clues += fmt::format("{}={} ", field->name(), value);
      }
    }
  }
  return clues;
}

// The innermost oneof field that is set in a request, such as a lock's `enter`.
const FieldDescriptor* ActionOf(const Message& message) {
  if (message.GetDescriptor()->real_oneof_decl_count() == 0) return nullptr;
  const auto& fields = *message.GetReflection();
  const auto* field =
      fields.GetOneofFieldDescriptor(message, message.GetDescriptor()->oneof_decl(0));
  if (field == nullptr || field->cpp_type() != FieldDescriptor::CPPTYPE_MESSAGE) return field;
  const auto* inner = ActionOf(fields.GetMessage(message, field));
  return inner != nullptr ? inner : field;
}

bool HasSecret(const Record& record) { return !record.hidden().secret().empty(); }
// Whether the rules show this move to everybody. Every other move must look the same to the other
// players, whatever its values.
bool IsMadeInPublic(const v1::SubmitMoveRequest& move, const v1::RoomConfig& config) {
  const v1::LockMove& lock = move.lock();
  const bool on_shared_board = config.lock().mode() == v1::LOCK_MODE_TURNS && lock.has_attempt();
  const bool adds_house_locks = lock.has_add() && !lock.add().has_combination();
  return on_shared_board || adds_house_locks || lock.has_allow() || move.number().has_in_list() ||
         move.countdown().has_pick_large();
}

std::string CommitmentOf(const Record& record) {
  const auto& secret = record.hidden().secret();
  return Commitment(record.hidden().salt(), std::vector<int>(secret.begin(), secret.end()));
}

// One of the two servers, with the state and the streams that are compared.
struct ServerRun {
  explicit ServerRun(std::uint64_t seed) : server(test::TestServer::kPatient, seed) {}

  void WatchFromTheStart() {
    for (std::size_t index = 0; index < viewers.size(); ++index) {
      viewers.at(index) = *server.Watch(kViewerNames.at(index), "after_revision: 0");
    }
  }

  Result<v1::SubmitMoveResponse> Move(const std::string& name, const v1::SubmitMoveRequest& move) {
    return server.Call(&RoomService::SubmitMove, server.As(name), move);
  }

  void TakeRecords() {
    fresh = *server.journal.Read(server.room, state.revision, 1'000);
    for (const Record& record : fresh) state.Apply(record);
  }

  std::string PublicClues() const {
    std::string clues;
    for (const Record& record : fresh) {
      clues += CluesIn(record.event(), kPublicClues);
      // Declarations are shown once all are in, and so is whether a line of working made one.
      const v1::CountdownEvent& countdown = record.event().countdown();
      if (countdown.has_working_began() || countdown.has_worked()) clues += test::Text(countdown);
    }
    return clues;
  }

  bool RoundEnded() const {
    return std::ranges::any_of(fresh, &v1::Event::has_round_ended, &Record::event);
  }

  test::TestServer server;
  room::State state;
  Records fresh;  // The records that the latest step added.
  std::array<test::Viewer*, kViewerNames.size()> viewers{};
};

class SecrecySim {
 public:
  SecrecySim(std::uint64_t seed, Tally& tally)
      : tally_(tally), random_(~seed), a_(seed), b_(seed) {}

  void Run() {
    const std::string& config = random_.Pick(test::SmallConfigs());
    for (ServerRun* run : {&a_, &b_}) {
      run->server.Gather("pause_seconds: 0 " + config, {"Bob", "Cy"});
      run->server.As("Onlooker");
      run->TakeRecords();
    }
    int steps_diverged = 0;
    for (int step = 0; step < kMostSecrecySteps && steps_diverged < kStepsAfterDiverging; ++step) {
      if (!Step()) return;
      if (!owner_) continue;
      if (steps_diverged++ == 0) {
        ++tally_[secret_differs_ ? "runs with another secret" : "runs with another private move"];
        StartWatching();
      }
      CompareStreams();
      ++tally_["secrecy steps compared"];
    }
    if (owner_) Restart();
  }

 private:
  // Plays one step on both servers. Returns false once the rules allow them to look different.
  bool Step() {
    const bool may_diverge = !owner_ && random_.Below(3) == 0;
    bool alike = true;
    if (!a_.state.in_round() || random_.Below(10) == 0) {
      StartOrWait(may_diverge);
    } else {
      alike = Move(may_diverge);
    }
    b_.TakeRecords();
    b_.server.random = a_.server.random;
    if (may_diverge) NoteDivergence();
    // Two batches can open a lock at different counts and yet leave the same hidden record.
    if (a_.PublicClues() != b_.PublicClues()) return false;
    return !owner_ || (alike && !a_.RoundEnded() && !b_.RoundEnded());
  }

  // If the house draws a secret meanwhile, the second server's house may draw another.
  void StartOrWait(bool may_diverge) {
    const bool waits = a_.state.in_match();
    const int seconds = random_.Between(1, 70);
    const auto act = [&](test::TestServer& server) {
      if (waits) {
        server.Wait(seconds);
      } else if (!server.Start("Ada")) {
        FailCheck("The match did not start.");
      }
    };
    act(a_.server);
    a_.TakeRecords();
    if (may_diverge && std::ranges::any_of(a_.fresh, HasSecret)) b_.server.random.Next();
    act(b_.server);
  }

  bool Move(bool may_diverge) {
    const auto [player, request] = LikelyMove(a_.state, random_);
    const auto first = a_.Move(player.name(), request);
    a_.TakeRecords();
    const bool varies = may_diverge && first && !IsMadeInPublic(request, b_.state.config);
    const v1::SubmitMoveRequest other = varies ? Variant(player, request) : request;
    const auto second = b_.Move(player.name(), other);
    if (other.SerializeAsString() != request.SerializeAsString()) varied_by_ = player.name();
    if (!owner_) return true;
    // A keypad that is tried on a shared board is shown to all.
    if (*owner_ == player.name()) {
      return test::ReasonOf(first) == test::ReasonOf(second) &&
             (!request.lock().has_try_open() ||
              a_.state.config.lock().mode() != v1::LOCK_MODE_TURNS);
    }
    if (first && second) {
      if (secret_differs_ && CluesIn(*first, kOwnClues) != CluesIn(*second, kOwnClues))
        return false;
      Compare(player.name(), *first, *second);
    } else if (first || second || first.error().message != second.error().message) {
      FailCheck("A hidden value leaked to {} through a refusal of {}.", player.name(),
                test::Text(request));
    }
    return true;
  }

  // A legal move of the same kind with other values, if a few draws find one.
  v1::SubmitMoveRequest Variant(const v1::Player& player, const v1::SubmitMoveRequest& request) {
    const room::State& state = b_.state;
    const v1::Room view = room::View(state, player.id(), state.clock);
    for (int draws = 0; draws < 40; ++draws) {
      auto other = test::RandomMove(view, random_);
      // Neither which lock a move is for nor the size of a new lock is secret.
      if (request.lock().has_add()) {
        const v1::Combination drawn = other.lock().add().combination();
        other = request;
        *other.mutable_lock()->mutable_add()->mutable_combination() = drawn;
      }
      if (ActionOf(other) == ActionOf(request) && other.lock().lock() == request.lock().lock() &&
          other.SerializeAsString() != request.SerializeAsString() &&
          room::Move(state, player, other, state.clock, random_)) {
        return other;
      }
    }
    return request;
  }

  void NoteDivergence() {
    owner_ = varied_by_;
    for (std::size_t index = 0; index < std::min(a_.fresh.size(), b_.fresh.size()); ++index) {
      const Record& one = a_.fresh[index];
      const Record& other = b_.fresh[index];
      if (one.hidden().SerializeAsString() == other.hidden().SerializeAsString()) continue;
      if (!owner_) owner_ = one.event().player().name();
      if (!HasSecret(one) || !HasSecret(other)) continue;
      secret_differs_ = true;
      commitments_.emplace_back(CommitmentOf(one), CommitmentOf(other));
    }
  }

  void StartWatching() {
    a_.WatchFromTheStart();
    b_.WatchFromTheStart();
  }

  // What is loaded, and what is read from history, must tell no more than the live stream did.
  void Restart() {
    a_.server.Restart();
    b_.server.Restart();
    for (const char* name : kViewerNames) {
      if (name == *owner_) continue;
      Compare(name, test::WithoutWhatIsWatched(a_.server.View(name), name),
              test::WithoutWhatIsWatched(b_.server.View(name), name));
      CompareAll(name, a_.server.Events(name), b_.server.Events(name));
    }
  }

  void CompareStreams() {
    for (std::size_t index = 0; index < kViewerNames.size(); ++index) {
      const auto take = [index](ServerRun& run) {
        auto updates = std::exchange(run.viewers.at(index)->updates, {});
        for (auto& update : updates)
          *update.mutable_room() =
              test::WithoutWhatIsWatched(update.room(), kViewerNames.at(index));
        return updates;
      };
      const auto one = take(a_);
      const auto other = take(b_);
      if (kViewerNames.at(index) != *owner_) CompareAll(kViewerNames.at(index), one, other);
    }
  }

  template <typename T>
  void CompareAll(std::string_view viewer, const std::vector<T>& one,
                  const std::vector<T>& other) const {
    if (one.size() != other.size()) {
      FailCheck("A hidden value leaked to {}, who got {} messages or {}.", viewer, one.size(),
                other.size());
    }
    for (std::size_t at = 0; at < one.size(); ++at) Compare(viewer, one[at], other[at]);
  }

  void Compare(std::string_view viewer, const Message& one, const Message& other) const {
    std::string bytes = other.SerializeAsString();
    for (const auto& [first, second] : commitments_) {
      for (auto at = bytes.find(second); at != std::string::npos; at = bytes.find(second, at + 1)) {
        bytes.replace(at, second.size(), first);
      }
    }
    if (bytes == one.SerializeAsString()) return;
    FailCheck("A hidden value leaked to {}, who saw\n  {}\nor\n  {}", viewer, test::Text(one),
              test::Text(other));
  }

  Tally& tally_;
  Random random_;
  ServerRun a_;
  ServerRun b_;
  std::optional<std::string> owner_;  // Who owns the value that differs, if any. "" is the house.
  std::optional<std::string> varied_by_;
  bool secret_differs_ = false;
  std::vector<std::pair<std::string, std::string>> commitments_;
};

}  // namespace

void RunSecrecySim(std::uint64_t seed, Tally& tally) { SecrecySim(seed, tally).Run(); }

}  // namespace parlour::sim
