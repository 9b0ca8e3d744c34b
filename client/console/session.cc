#include "client/console/session.h"

#include <csignal>
#include <stop_token>
#include <utility>
#include <variant>

#include "client/console/input/room_input.h"

namespace parlour::client {
namespace {

Failure InPlayersWords(Failure failure) {
  if (failure.Is(reason::kBadToken)) {
    failure.message = "The server is back, but it no longer has this game.";
  }
  return failure;
}

}  // namespace

Reply<Ending> Session::Run(std::optional<Request> opening) {
  loop_.OnSignals({SIGINT, SIGTERM, SIGHUP, SIGQUIT},
                  [this](int /*signal*/) { Finish(Ending::kInterrupted); });
  StartWatching();
  if (opening) {
    Send(std::move(*opening));
  } else {
    AskAgain();
  }
  loop_.Run();
  sender_ = {};
  watcher_ = {};
  return ending_;
}

void Session::StartWatching() {
  const auto watch = [this, room = state_.room().id(),
                      after = state_.revision()](const std::stop_token& stop) {
    const auto deliver = [this](v1::WatchRoomResponse update) {
      loop_.Post([this, update = std::move(update)] { OnUpdate(update); });
    };
    const auto on_trouble = [this](const Failure& failure) {
      loop_.Post([this, failure] { OnLost(failure); });
    };
    const auto ended = link_.Watch(room, after, deliver, on_trouble, stop);
    loop_.Post([this, ended] {
      Finish(ended ? Reply<Ending>(Ending::kRoomClosed) : InPlayersWords(ended.error()));
    });
  };
  watcher_ = std::jthread(watch);
}

void Session::OnUpdate(const v1::WatchRoomResponse& update) {
  if (std::exchange(lost_, false)) front_end_.ShowNotice("Connected again.");
  front_end_.ShowUpdate(state_.Apply(update));
  AskWhenCaughtUp();
}

void Session::OnLost(const Failure& failure) {
  lost_ = true;
  front_end_.ShowNotice(failure.message + " Reconnecting; Ctrl-C quits.");
}

void Session::OnDelayed(const Failure& failure) {
  const std::string cause = lost_ ? "" : failure.message + " ";
  front_end_.ShowNotice(cause + "What you typed will be sent again, and will count once.");
}

void Session::OnLine(const std::optional<std::string>& line) {
  if (!line) {
    Finish(Ending::kEndOfInput);
    return;
  }
  const auto intent = ReadIntent(*line, state_.room());
  if (!intent) {
    front_end_.ShowNotice(intent.error().message);
    AskAgain();
  } else if (const auto* request = std::get_if<Request>(&*intent)) {
    Send(*request);
  } else if (const auto* topic = std::get_if<Topic>(&*intent)) {
    front_end_.ShowTopic(*topic);
    AskAgain();
  } else {
    Finish(Ending::kLeft);
  }
}

void Session::Send(Request request) {
  const auto send = [this, request = std::move(request)](const std::stop_token& stop) {
    const auto on_trouble = [this](const Failure& failure) {
      loop_.Post([this, failure] { OnDelayed(failure); });
    };
    loop_.Post([this, request, reply = link_.Send(request, on_trouble, stop)] {
      OnReply(request, reply);
    });
  };
  sender_ = std::jthread(send);
}

void Session::OnReply(const Request& request, const Reply<Revision>& reply) {
  if (!reply) {
    front_end_.ShowNotice(reply.error().message);
    const auto place = PlaceRefused(request, state_.room(), reply.error());
    if (place) front_end_.ShowPlace(*place);
  }
  awaited_ = reply ? *reply : state_.revision();
  AskWhenCaughtUp();
}

void Session::AskAgain() {
  awaited_ = state_.revision();
  AskWhenCaughtUp();
}

void Session::AskWhenCaughtUp() {
  if (!awaited_ || state_.revision() < *awaited_ || !state_.caught_up()) return;
  awaited_.reset();
  front_end_.AskForLine([this](const std::optional<std::string>& line) { OnLine(line); });
}

void Session::Finish(Reply<Ending> ending) {
  ending_ = std::move(ending);
  loop_.Stop();
}

}  // namespace parlour::client
