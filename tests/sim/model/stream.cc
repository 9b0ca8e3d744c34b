#include "tests/sim/model/stream.h"

#include "server/room/naming.h"
#include "server/room/view.h"
#include "tests/support/service/text_proto.h"

namespace parlour::sim {

namespace {

// An event must lack the names of all who were removed before it, and may lack those removed since.
void CheckAgainstHistory(const v1::Event& event, const Records& history,
                         const std::string& viewer) {
  const Record& record = history[event.revision() - 1];
  Names names;
  const auto matches = [&] {
    return event.SerializeAsString() == room::Project(record, viewer, names).SerializeAsString();
  };
  for (const Record& other : history) {
    if (!other.event().removed().hidden()) continue;
    if (other.event().revision() > event.revision() && matches()) return;
    names[other.event().player().id()] = {
        .name = room::kRemovedName, .hidden = true, .removed = true};
  }
  if (!matches()) {
    FailCheck("A watcher got {} where history has {}.", test::Text(event),
              test::Text(room::Project(record, viewer, names)));
  }
}

}  // namespace

void Stream::Send(std::string bytes, std::int64_t /*revision*/) {
  if (writing_ || ended_) FailCheck("A watcher was written to when it was not ready.");
  writing_ = true;
  v1::WatchRoomResponse update;
  if (!update.ParseFromString(bytes)) FailCheck("A watcher was sent bytes that do not parse.");
  const Records& history = journal_.Of(room_).records;
  if (std::max(update.revision(), update.room().revision()) > std::ssize(history)) {
    FailCheck("Revision {} was published before it was committed.", history.size() + 1);
  }
  for (const v1::Event& event : update.events()) {
    if (event.revision() != seen_ + 1 || event.revision() > update.revision()) {
      FailCheck("A watcher got revision {} after revision {}.", event.revision(), seen_);
    }
    CheckAgainstHistory(event, history, viewer_.player().id());
    ++seen_;
  }
  if (update.revision() != seen_) {
    FailCheck("A watcher at revision {} was told that it is at {}.", seen_, update.revision());
  }
  tally_["events watched"] += update.events_size();
}

void Stream::End(Result<> /*how*/) {
  if (ended_) FailCheck("A stream was ended twice.");
  ended_ = true;
  if (writing_) ++tally_["stalled watchers cut off"];
}

void Stream::Read(GameService& service) {
  if (!subscription_ || ended_) {
    Connect(service);
  } else if (writing_) {
    writing_ = false;
    subscription_->Ready();
  }
}

void Stream::Connect(GameService& service) {
  Disconnect();
  writing_ = ended_ = false;
  v1::WatchRoomRequest request;
  request.set_room(room_);
  request.set_after_revision(seen_);
  auto watch = service.part<RoomService>().WatchRoom({.token = viewer_.token()}, request,
                                                     shared_from_this());
  shut_out_ = !watch && watch.error().reason == reason::kRemoved;
  if (watch) {
    if (seen_ > 0) ++tally_["watches resumed"];
    subscription_ = *std::move(watch);
    subscription_->Ready();
  } else if (!shut_out_ && watch.error().reason != reason::kStorageFailed) {
    FailCheck("A watcher could not resume after revision {}: {}", seen_, watch.error().message);
  }
}

}  // namespace parlour::sim
