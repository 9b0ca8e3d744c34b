#include "client/console/session/session.h"

#include <algorithm>
#include <cmath>
#include <stop_token>
#include <utility>
#include <variant>

#include "client/console/commands/output_file.h"
#include "client/console/games/catalogue.h"
#include "client/console/session/input/room_input.h"
#include "common/platform/terminal.h"

namespace parlour::client {
namespace {

Failure ExplainedToPlayer(Failure failure) {
  if (failure.Is(reason::kBadToken)) {
    failure.message = "The server is back, but it no longer has this game.";
  }
  return failure;
}

bool IsForOneRound(const Intent& intent) {
  const auto* request = std::get_if<Request>(&intent);
  return request != nullptr && (std::holds_alternative<v1::SubmitMoveRequest>(*request) ||
                                std::holds_alternative<v1::EndRoundRequest>(*request) ||
                                std::holds_alternative<v1::GoOnWithoutRequest>(*request));
}

}  // namespace

ApiResult<Ending> Session::Run(std::deque<Request> opening) {
  loop_.OnSignals({Signal::kStop, Signal::kHangUp, Signal::kQuit},
                  [this](int /*signal*/) { Finish(Ending::kInterrupted); });
  loop_.OnSignals({Signal::kSuspend}, [this](int /*signal*/) { Suspend(); });
  StartWatching();
  // A player who comes back after the match has ended has not yet been told.
  if (state_.room().has_match_result() && !one_turn_) ShowRating(state_.room().match_result());
  opening_ = std::move(opening);
  AskAgain();
  loop_.Run();
  sender_ = {};
  watcher_ = {};
  return ending_;
}

ApiResult<Ending> Session::RunOneTurn() {
  one_turn_ = true;
  return Run({});
}

// A stream that stayed open would keep the player present, and so rated in matches that they miss.
void Session::Suspend() {
  watcher_ = {};
  // gRPC tells the server from a thread of its own, which stops with the program.
  std::this_thread::sleep_for(std::chrono::milliseconds(100));
  front_end_.ReleaseTerminal();
  platform::SuspendProcess();
  front_end_.RetakeTerminal();
  // This follows any update that the old stream has posted.
  loop_.Post([this] { StartWatching(); });
}

void Session::StartWatching() {
  const auto watch = [this, room = state_.room().id(),
                      after = held_.empty() ? state_.revision() : held_.back().revision()](
                         const std::stop_token& stop) {
    const auto deliver = [this](v1::WatchRoomResponse update) {
      loop_.Post([this, update = std::move(update)] { OnUpdate(update); });
    };
    const auto on_retry = [this](const Failure& failure) {
      loop_.Post([this, failure] { OnLost(failure); });
    };
    const auto ended = api_.Watch(room, after, deliver, on_retry, stop);
    if (stop.stop_requested()) return;
    loop_.Post([this, ended] {
      Finish(ended ? ApiResult<Ending>(Ending::kRoomClosed) : ExplainedToPlayer(ended.error()));
    });
  };
  watcher_ = std::jthread(watch);
}

void Session::OnUpdate(const v1::WatchRoomResponse& update) {
  if (std::exchange(lost_, false)) front_end_.ShowNotice("Connected again.");
  if (moving_ &&
      (!held_.empty() || std::ranges::any_of(update.events(), &v1::Event::has_round_ended))) {
    held_.push_back(update);
    return;
  }
  ShowUpdate(update);
  AskWhenCaughtUp();
}

void Session::ShowUpdate(const v1::WatchRoomResponse& update) {
  front_end_.ShowUpdate(state_.Apply(update));
  for (const v1::Event& event : update.events()) {
    if (event.has_match_ended() && !one_turn_) ShowRating(event.match_ended());
  }
}

void Session::ShowRating(const v1::MatchResult& result) {
  const auto is_own = [this](const auto& one) { return state_.IsMe(one.player()); };
  const auto is_person = [](const v1::Score& score) {
    return score.player().bot_level() == v1::BOT_LEVEL_UNSPECIFIED;
  };
  if (state_.room().config().for_children() || std::ranges::none_of(result.scores(), is_own) ||
      std::ranges::count_if(result.scores(), is_person) < 2)
    return;
  if (std::ranges::none_of(result.rated(), [this](const auto& one) { return state_.IsMe(one); })) {
    front_end_.ShowNotice("This match does not count for your rating.");
    return;
  }
  v1::ListMatchesRequest request;
  request.set_room(state_.room().id());
  request.set_page_size(1);
  const auto listed = api_.Call<v1::ListMatchesResponse>(request);
  if (!listed || listed->matches().empty() || listed->matches(0).result().match() != result.match())
    return;
  for (const v1::RatingChange& change : listed->matches(0).rating_changes()) {
    const long after = std::lround(change.after());
    if (is_own(change))
      front_end_.ShowNotice(fmt::format("This match was rated. Your rating is now {} ({:+}).",
                                        after, after - std::lround(change.before())));
  }
}

void Session::ShowHeldUpdates() {
  for (const auto& update : std::exchange(held_, {})) ShowUpdate(update);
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
  const auto intent = ReadIntentAfter(state_.secret_command(), *line, state_.room());
  if (intent) {
    const auto* secret = std::get_if<AskForSecret>(&*intent);
    state_.set_secret_command(secret == nullptr ? "" : secret->command);
  }
  if (!intent) {
    front_end_.ShowNotice(intent.error().message);
    AskAgain();
  } else if (front_end_.LineIsStale() && IsForOneRound(*intent)) {
    front_end_.ShowNotice("A new round began while you typed that, so it was not sent.");
    AskAgain();
  } else if (const auto* request = std::get_if<Request>(&*intent)) {
    Send(*request);
  } else if (const auto* topic = std::get_if<Topic>(&*intent)) {
    front_end_.ShowTopic(*topic);
    AskAgain();
  } else if (const auto* marks = std::get_if<SaveMarks>(&*intent)) {
    Save(*marks);
  } else if (const auto* leave = std::get_if<Leave>(&*intent)) {
    Finish(leave->keep_seat ? Ending::kQuitKeepingSeat : Ending::kLeft);
  } else {
    AskAgain();
  }
}

void Session::Send(Request request) {
  auto* move = std::get_if<v1::SubmitMoveRequest>(&request);
  moving_ = move != nullptr;
  // A script that repeats a guess means it, and a person seldom does.
  if (moving_ && platform::IsTerminal(platform::Stream::kInput)) {
    move->set_refuse_repeat(true);
    if (!one_turn_) UiOf(state_.room().config()).AllowForSlips(*move);
  }
  const auto send = [this, request = std::move(request)](const std::stop_token& stop) {
    const auto on_retry = [this](const Failure& failure) {
      loop_.Post([this, failure] { OnDelayed(failure); });
    };
    loop_.Post(
        [this, request, reply = api_.Send(request, on_retry, stop)] { OnReply(request, reply); });
  };
  sender_ = std::jthread(send);
}

void Session::Save(const SaveMarks& marks) {
  v1::GetMarkSheetRequest request;
  request.set_room(state_.room().id());
  sender_ = std::jthread([this, request, file = marks.file] {
    const auto csv = api_.MarkSheet(request);
    std::string notice = csv ? fmt::format("The mark sheet is in {}.", file) : csv.error().message;
    if (const Result<> written = csv ? WriteOutput(file, *csv) : Ok{}; !written)
      notice = written.error().message;
    loop_.Post([this, notice] {
      front_end_.ShowNotice(notice);
      AskAgain();
    });
  });
}

void Session::OnReply(const Request& request, const ApiResult<Outcome>& reply) {
  if (const auto* move = std::get_if<v1::SubmitMoveRequest>(&request); move != nullptr && reply) {
    state_.audit().NoteMove(*move, *reply);
    last_move_ = {*move, *reply};
  }
  moving_ = false;
  ShowHeldUpdates();
  if (!reply) {
    front_end_.ShowNotice(reply.error().message);
    const auto place = RefusedRange(request, state_.room(), reply.error());
    if (place) front_end_.ShowRange(*place);
  }
  awaited_ = reply ? reply->revision() : state_.revision();
  AskWhenCaughtUp();
}

void Session::AskAgain() {
  awaited_ = state_.revision();
  AskWhenCaughtUp();
}

void Session::AskWhenCaughtUp() {
  if (!awaited_ || state_.revision() < *awaited_ || !state_.caught_up()) return;
  awaited_.reset();
  CheckLastMove();
  if (one_turn_ && !state_.awaited() && !state_.practising()) {
    loop_.Post([this] { Finish(Ending::kTurnOver); });
    return;
  }
  if (!opening_.empty()) {
    Send(std::move(opening_.front()));
    opening_.pop_front();
    return;
  }
  front_end_.AskForLine([this](const std::optional<std::string>& line) { OnLine(line); });
}

void Session::CheckLastMove() {
  const auto last = std::exchange(last_move_, std::nullopt);
  if (!last) return;
  const auto& [move, outcome] = *last;
  const RoundAudit* audit = state_.audit().Round(move.round());
  if (audit == nullptr) return;
  const auto verdict = audit->VerdictOnMove(move, outcome);
  if (verdict && IsWorthTelling(*verdict, state_.room().config()))
    front_end_.ShowNotice(DescribeVerdict(*verdict));
}

void Session::Finish(ApiResult<Ending> ending) {
  ShowHeldUpdates();
  ending_ = std::move(ending);
  loop_.Stop();
}

}  // namespace parlour::client
