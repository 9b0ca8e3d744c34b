#include "client/console/games/lock/allow.h"

#include <fmt/core.h>

#include <vector>

#include "client/console/api/api_client.h"
#include "client/console/commands/locate.h"
#include "client/console/commands/saved_games.h"
#include "client/console/plain/printing.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

std::vector<SavedLogin> SeatsIn(const std::string& code, const Options& options) {
  std::vector<SavedLogin> seats = LoginsInRoom(code);
  std::erase_if(seats, [&](const SavedLogin& seat) {
    return (options.name && Folded(*options.name) != Folded(seat.name)) ||
           (options.names_server() && ServerKey(ChosenServer(options)) != ServerKey(seat.server));
  });
  return seats;
}

// Gives the server's sentences about what was done.
ApiResult<Lines> AllowAs(const SavedLogin& seat, const Options& options,
                         const AllowArguments& allowing) {
  const auto server = options.names_server() ? ChosenServer(options) : Reopen(seat.server);
  PARLOUR_TRY(server);
  ApiClient api(*server);
  PARLOUR_TRY(api.SignIn(seat.token));
  const auto room = api.GetRoom(allowing.code);
  PARLOUR_TRY(room);

  v1::SubmitMoveRequest request;
  request.set_room(room->id());
  v1::LockMove::Allow& allow = *request.mutable_lock()->mutable_allow();
  allow.set_player(CleanLine(allowing.player));
  if (allowing.attempts) allow.set_attempts(*allowing.attempts);
  const auto on_retry = [](const Failure& failure) {
    PrintError(failure.message + " Trying again; Ctrl-C quits.");
  };
  const auto outcome = api.Send(request, on_retry, {});
  PARLOUR_TRY(outcome);

  const auto events = api.ListEvents(room->id(), room->revision(), outcome->revision());
  if (!events) return Lines{"Your answer was sent."};
  Lines done;
  for (const v1::Event& event : *events) {
    if (event.lock().has_allowed() && event.player().id() == api.player().id()) {
      done.push_back(event.text());
    }
  }
  return done;
}

}  // namespace

Exit RunAllow(const Options& options, const AllowArguments& allowing) {
  std::optional<Failure> refusal;
  for (const SavedLogin& seat : SeatsIn(allowing.code, options)) {
    const auto done = AllowAs(seat, options, allowing);
    if (done) {
      PrintLines(*done);
      return Exit::kDone;
    }
    // Prefer the refusal given to the lock's owner: the others only say that they do not own it.
    if (!refusal || refusal->Is(reason::kWrongRole)) refusal = done.error();
  }
  if (refusal) return PrintError(refusal->message);
  return PrintError(fmt::format(
      "This computer remembers no seat{} in room {}{}. Run this where you set the lock.",
      options.name ? " for " + Excerpt(*options.name) : "", Excerpt(allowing.code),
      options.names_server() ? " on that server" : ""));
}

}  // namespace parlour::client
