// The host's life, and the way from a caller to a room.
#include "server/host/host.h"

#include <limits>

#include "common/base/text.h"

namespace parlour {
namespace {

constexpr int kReplayPage = 4'096;

Refusal Stopping() {
  return Refuse(reason::kServerStopping, "The server is stopping. Try again when it is back.");
}

}  // namespace

Subscription::Subscription(std::shared_ptr<LiveRoom> room, std::shared_ptr<Visitor> visitor,
                           const Watcher& watcher)
    : room_(std::move(room)), visitor_(std::move(visitor)), watcher_(watcher) {
  ++visitor_->streams;
}

Subscription::~Subscription() {
  room_->Unfollow(watcher_, visitor_->player.id());
  --visitor_->streams;
}

Host::Host(Journal& journal, Clock& clock, Random& random, const Limits& limits)
    : premises_{.journal = journal, .clock = clock, .random = random, .limits = limits},
      players_(journal, clock, random, premises_.limits) {}

Result<> Host::Start() {
  const auto ids = premises_.journal.LiveRooms();
  PARLOUR_TRY(ids);
  std::vector<room::State> states;
  for (const std::string& id : *ids) {
    auto state = Replay(id, [&](const Record& record) { premises_.receipts.Add(id, record); });
    PARLOUR_TRY(state);
    states.push_back(*std::move(state));
  }
  // Rooms' clocks start only now, so that loading the others costs no room its time.
  for (room::State& state : states) {
    const std::string id = state.id;
    const std::string code = state.code;
    const std::vector<room::Seat> seats = state.seats;
    const auto room = std::make_shared<LiveRoom>(premises_, std::move(state));
    premises_.directory.Add(id, code, room);
    for (const room::Seat& seat : seats) premises_.directory.Seat(id, seat.player.id());
    room->Resume();
  }
  Sweep();
  return Ok{};
}

void Host::Stop() {
  stopping_ = true;
  for (const auto& room : premises_.directory.List("", std::numeric_limits<std::size_t>::max())) {
    room->EndStreams(Stopping());
  }
}

Result<> Host::CheckRunning() const {
  if (stopping_) return Stopping();
  return Ok{};
}

Result<std::shared_ptr<Visitor>> Host::Admit(const Caller& caller) {
  PARLOUR_TRY(CheckRunning());
  return players_.Admit(caller.token);
}

Result<Host::Visit> Host::Enter(const Caller& caller, std::string_view room) {
  auto visitor = Admit(caller);
  PARLOUR_TRY(visitor);
  auto found = FindRoom(room);
  PARLOUR_TRY(found);
  return Visit{*std::move(visitor), *std::move(found)};
}

Result<Host::Visit> Host::EnterToRead(const Caller& caller, std::string_view room) {
  auto visit = Enter(caller, room);
  PARLOUR_TRY(visit);
  PARLOUR_TRY(visit->room->Visit(visit->player()));
  return visit;
}

Result<std::shared_ptr<LiveRoom>> Host::FindRoom(std::string_view name) {
  if (name.empty()) return Refuse(reason::kBadRequest, "The request names no room.");
  if (auto live = premises_.directory.Find(name)) return live;
  auto state = Replay(CanonicalRoomName(name), [](const Record& /*record*/) {});
  PARLOUR_TRY(state);
  if (!state->closed()) {
    return Refuse(reason::kRoomNotFound, "There is no room {}. Check the code with its host.",
                  Excerpt(name));
  }
  return std::make_shared<LiveRoom>(premises_, *std::move(state));
}

Result<room::State> Host::Replay(const std::string& id,
                                 const std::function<void(const Record&)>& each) {
  room::State state;
  for (bool more = true; more;) {
    const auto records = premises_.journal.Read(id, state.revision, kReplayPage);
    PARLOUR_TRY(records);
    for (const Record& record : *records) {
      state.Apply(record);
      each(record);
    }
    more = records->size() == kReplayPage;
  }
  return state;
}

void Host::Sweep() {
  players_.ForgetQuiet();
  premises_.clock.At(premises_.clock.Now() + std::chrono::seconds(30), [this] { Sweep(); });
}

}  // namespace parlour
