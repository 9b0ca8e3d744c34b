// Implements every call of the API. It knows no transport, and is given its journal and clock.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <tuple>

#include "parlour/v1/puzzle_service.pb.h"
#include "server/room/admission.h"
#include "server/service/admin/admin_service.h"
#include "server/service/groups/group_service.h"
#include "server/service/players/account_service.h"
#include "server/service/players/alert_policy.h"
#include "server/service/players/players.h"
#include "server/service/players/throttle.h"
#include "server/service/rooms/live_room.h"
#include "server/service/rooms/room_loader.h"
#include "server/service/rooms/subscription.h"
#include "server/service/tournaments/tournament_service.h"
#include "server/service/training/training_service.h"

namespace parlour {

// Who may make a call.
enum class Access : std::uint8_t {
  kAnyone,
  kPublic,  // Anyone, and a token may show more. With a server password, the same as kPlayer.
  kPlayer,  // Needs a player's token.
  kAdmin,   // Needs the admin token.
};

// Safe to call from any thread. Its clock and journal must stop calling back before it is
// destroyed. Calls that write take a Reply, and calls that only read return their response.
class GameService {
 public:
  GameService(Journal& journal, Clock& clock, Random& random, const Limits& limits,
              std::string server_password = "", AlertPolicy alerts = {}, Stores stores = {});

  // The calls that are not about rooms are members of other classes. This gives the one of a type.
  template <typename Part>
  Part& part() {
    if constexpr (std::is_same_v<Part, GameService>) {
      return *this;
    } else {
      return std::get<Part>(parts_);
    }
  }

  // Loads the journal's live rooms, and starts the timers.
  Result<> Start();

  // Replaces the settings that can change while it serves. Call it from one thread.
  void Reconfigure(const Limits& limits, std::string server_password);
  const ServiceContext& context() const { return shared_; }
  // Where browsers reach the server, for the links in alerts. Call before serving.
  void set_web_url(std::string url) { web_url_ = std::move(url); }
  // Ends every stream and refuses further calls.
  void Stop();

  // How many changes to rooms were dropped for breaking an invariant. Any at all means a bug.
  int broken_invariants() const { return context_.broken_invariants; }

  // Checks the caller's token and rate limit. Each unary call below expects a caller that has
  // passed this, with the access that server/transport/calls.cc gives the call.
  Result<> Authorize(Access access, Caller& caller);

  // Calls `call` with a copy of the caller that may block, on a thread for slow work. Or, with a
  // refusal, on any thread.
  void RunSlowCall(const Caller& caller, Reply<Caller> call);

  void CreatePlayer(const Caller& caller, const v1::CreatePlayerRequest& request,
                    Reply<v1::CreatePlayerResponse> reply);
  void CreateRoom(const Caller& caller, const v1::CreateRoomRequest& request,
                  Reply<v1::CreateRoomResponse> reply);
  void QuickMatch(const Caller& caller, const v1::QuickMatchRequest& request,
                  Reply<v1::QuickMatchResponse> reply);
  void JoinRoom(const Caller& caller, const v1::JoinRoomRequest& request,
                Reply<v1::JoinRoomResponse> reply);
  void LeaveRoom(const Caller& caller, const v1::LeaveRoomRequest& request,
                 Reply<v1::LeaveRoomResponse> reply);
  void RemovePlayer(const Caller& caller, const v1::RemovePlayerRequest& request,
                    Reply<v1::RemovePlayerResponse> reply);
  void ManagePlayer(const Caller& caller, const v1::ManagePlayerRequest& request,
                    Reply<v1::ManagePlayerResponse> reply);
  void AddBots(const Caller& caller, const v1::AddBotsRequest& request,
               Reply<v1::AddBotsResponse> reply);
  void UpdateRoom(const Caller& caller, const v1::UpdateRoomRequest& request,
                  Reply<v1::UpdateRoomResponse> reply);
  void StartMatch(const Caller& caller, const v1::StartMatchRequest& request,
                  Reply<v1::StartMatchResponse> reply);
  void PauseMatch(const Caller& caller, const v1::PauseMatchRequest& request,
                  Reply<v1::PauseMatchResponse> reply);
  void ResumeMatch(const Caller& caller, const v1::ResumeMatchRequest& request,
                   Reply<v1::ResumeMatchResponse> reply);
  void EndMatch(const Caller& caller, const v1::EndMatchRequest& request,
                Reply<v1::EndMatchResponse> reply);
  void EndRound(const Caller& caller, const v1::EndRoundRequest& request,
                Reply<v1::EndRoundResponse> reply);
  void AskForRematch(const Caller& caller, const v1::AskForRematchRequest& request,
                     Reply<v1::AskForRematchResponse> reply);
  void GoOnWithout(const Caller& caller, const v1::GoOnWithoutRequest& request,
                   Reply<v1::GoOnWithoutResponse> reply);
  void PollRoom(const Caller& caller, const v1::PollRoomRequest& request,
                Reply<v1::PollRoomResponse> reply);
  void SubmitMove(const Caller& caller, const v1::SubmitMoveRequest& request,
                  Reply<v1::SubmitMoveResponse> reply);
  void SetAlerts(const Caller& caller, const v1::SetAlertsRequest& request,
                 Reply<v1::SetAlertsResponse> reply);
  void AllowByLink(const Caller& caller, const v1::AllowByLinkRequest& request,
                   Reply<v1::AllowByLinkResponse> reply);
  void SendChat(const Caller& caller, const v1::SendChatRequest& request,
                Reply<v1::SendChatResponse> reply);

  Result<v1::SolveCountdownResponse> SolveCountdown(const Caller& caller,
                                                    const v1::SolveCountdownRequest& request);
  Result<v1::CheckAnswerResponse> CheckAnswer(const Caller& caller,
                                              const v1::CheckAnswerRequest& request);
  Result<v1::ReadPuzzlesResponse> ReadPuzzles(const Caller& caller,
                                              const v1::ReadPuzzlesRequest& request);
  Result<v1::RunLabResponse> RunLab(const Caller& caller, const v1::RunLabRequest& request);
  Result<v1::GetPlayerResponse> GetPlayer(const Caller& caller,
                                          const v1::GetPlayerRequest& request);
  Result<v1::CheckRoomCodeResponse> CheckRoomCode(const Caller& caller,
                                                  const v1::CheckRoomCodeRequest& request);
  Result<v1::GetRoomResponse> GetRoom(const Caller& caller, const v1::GetRoomRequest& request);
  Result<v1::ListRoomsResponse> ListRooms(const Caller& caller,
                                          const v1::ListRoomsRequest& request);
  Result<v1::ListEventsResponse> ListEvents(const Caller& caller,
                                            const v1::ListEventsRequest& request);
  Result<v1::ListRatingsResponse> ListRatings(const Caller& caller,
                                              const v1::ListRatingsRequest& request);
  Result<v1::ListMatchesResponse> ListMatches(const Caller& caller,
                                              const v1::ListMatchesRequest& request);
  Result<v1::GetMarkSheetResponse> GetMarkSheet(const Caller& caller,
                                                const v1::GetMarkSheetRequest& request);

  // A stream is not in the table of calls, so this authorizes its own caller. If the room must
  // first be loaded, a refusal ends the watcher instead.
  Result<std::shared_ptr<Subscription>> WatchRoom(Caller caller,
                                                  const v1::WatchRoomRequest& request,
                                                  const std::shared_ptr<Watcher>& watcher);

 private:
  using RoomPtr = std::shared_ptr<LiveRoom>;

  // Runs a command in the request's room, and answers with the caller's view.
  template <typename Request, typename Response, typename Decide>
  void Command(const Caller& caller, const Request& request, Reply<Response> reply,
               const Decide& decide);

  // CreateRoom and QuickMatch both start here. Answers a repeated request, or calls `seat` with the
  // request's key and its config with defaults filled in, while holding `context_.creating`.
  template <typename Request, typename Response, typename Seat>
  void WithNewRoomRequest(const Caller& caller, const Request& request,
                          const Reply<Response>& reply, const Seat& seat);

  // Gives a new room its id and code. The caller holds `context_.creating`.
  template <typename Response>
  void OpenRoom(const Caller& caller, const RequestKey& key, v1::Event::RoomCreated created,
                std::string password_hash, Reply<Response> reply);
  void AddToRoom(LiveRoom& room, const Caller& caller, const RequestKey& key,
                 const v1::JoinRoomRequest& request, LiveRoom::Answer answer);

  // By id or code. Names that match no room count towards the caller's limit on wrong guesses.
  Result<RoomPtr> FindAnyRoom(const Caller& caller, std::string_view name);
  // Refuses an outsider a group's room.
  Result<RoomPtr> FindRoom(const Caller& caller, std::string_view name);
  Result<RoomPtr> FindReadableRoom(const Caller& caller, std::string_view name);

  // If the name is the code under which a closed room last finished a match, returns that room's
  // id. Otherwise returns the name.
  Result<std::string> NameOrClosedRoom(const Caller& caller, const std::string& name);
  // Also finds a closed room by its code, if it was the last to finish a match under that.
  Result<RoomPtr> FindRoomWithResults(const Caller& caller, const std::string& name);

  Result<MarkPage> MarksOfRoom(const Caller& caller, const v1::GetMarkSheetRequest& request,
                               std::int64_t after);
  // The matches in play that belong in the caller's list of hosted ones.
  std::vector<v1::Match> HostedInPlay(const Caller& caller);
  // The caller as they come to a room, without what the request adds.
  room::Arrival ArrivalAt(const room::State& state, const Caller& caller) const;

  std::string ServerPassword();
  // Adds a link to the decision's alert, if that asks its reader to allow more attempts.
  void AddAllowLink(const room::State& state, Decision& decision) const;
  Result<> CheckServerPassword(const Caller& caller, std::string_view password);
  Result<> CheckRoomPassword(const Caller& caller, LiveRoom& room, std::string_view password);
  Result<std::shared_ptr<PlayerSession>> Authenticate(const Caller& caller) {
    return players_.Authenticate(caller.token, caller.address);
  }

  // Drops idle cache entries and old history, every 30 seconds.
  void CleanUp();

  RoomContext context_;
  Throttle throttle_;
  Players players_;
  RoomLoader loader_;
  std::mutex password_mutex_;
  std::string server_password_;
  const AlertPolicy alerts_;
  std::string web_url_;
  const Stores stores_;
  const std::function<bool()> has_password_ = [this] { return !ServerPassword().empty(); };
  const ServiceContext shared_{context_, loader_, players_, throttle_, stores_, has_password_};
  std::tuple<AccountService, AdminService, GroupService, TournamentService, TrainingService> parts_{
      shared_, shared_, shared_, shared_, shared_};

  std::atomic<bool> stopping_ = false;
};

}  // namespace parlour
