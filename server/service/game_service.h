// The server without its transport: every call of the API, over a journal and a clock.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "parlour/v1/puzzle_service.pb.h"
#include "server/service/players/alert_policy.h"
#include "server/service/players/players.h"
#include "server/service/players/throttle.h"
#include "server/service/results_store.h"
#include "server/service/rooms/live_room.h"
#include "server/service/rooms/room_loader.h"

namespace parlour {

// Who is calling.
struct Caller {
  std::string_view token;
  std::function<std::string()> address = [] { return ""; };  // Dear, so asked for only if needed.
};

// A watcher's place in a room's feed, and one of its player's streams. Dropping it frees both.
class Subscription {
 public:
  Subscription(std::shared_ptr<LiveRoom> room, std::shared_ptr<PlayerSession> session,
               const Watcher& watcher);
  Subscription(const Subscription&) = delete;
  Subscription& operator=(const Subscription&) = delete;
  ~Subscription();

  // Call once to start, and again whenever an update has been written.
  void Ready() { room_->Ready(watcher_); }

 private:
  std::shared_ptr<LiveRoom> room_;
  std::shared_ptr<PlayerSession> session_;
  const Watcher& watcher_;
};

// Safe to call from any thread. Its clock and journal must stop calling back before it goes.
// Calls that write take a Reply; calls that only read return their answer.
class GameService {
 public:
  // Without a results, it refuses to list ratings and matches.
  GameService(Journal& journal, Clock& clock, Random& random, const Limits& limits,
              std::string server_password = "", AlertPolicy alerts = {},
              ResultsStore* results = nullptr);

  // Brings back the journal's live rooms, and starts the timers.
  Result<> Start();

  // Ends every stream and refuses further calls.
  void Stop();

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
  void SubmitMove(const Caller& caller, const v1::SubmitMoveRequest& request,
                  Reply<v1::SubmitMoveResponse> reply);
  void SetAlerts(const Caller& caller, const v1::SetAlertsRequest& request,
                 Reply<v1::SetAlertsResponse> reply);
  void SendChat(const Caller& caller, const v1::SendChatRequest& request,
                Reply<v1::SendChatResponse> reply);

  Result<v1::SolveCountdownResponse> SolveCountdown(const Caller& caller,
                                                    const v1::SolveCountdownRequest& request);
  Result<v1::CheckAnswerResponse> CheckAnswer(const Caller& caller,
                                              const v1::CheckAnswerRequest& request);
  Result<v1::GetPlayerResponse> GetPlayer(const Caller& caller,
                                          const v1::GetPlayerRequest& request);
  Result<v1::GetRoomResponse> GetRoom(const Caller& caller, const v1::GetRoomRequest& request);
  Result<v1::ListRoomsResponse> ListRooms(const Caller& caller,
                                          const v1::ListRoomsRequest& request);
  Result<v1::ListEventsResponse> ListEvents(const Caller& caller,
                                            const v1::ListEventsRequest& request);
  Result<v1::ListRatingsResponse> ListRatings(const Caller& caller,
                                              const v1::ListRatingsRequest& request);
  Result<v1::ListMatchesResponse> ListMatches(const Caller& caller,
                                              const v1::ListMatchesRequest& request);
  Result<std::unique_ptr<Subscription>> WatchRoom(const Caller& caller,
                                                  const v1::WatchRoomRequest& request,
                                                  const std::shared_ptr<Watcher>& watcher);

 private:
  // A known player at the room that their request names.
  struct Visit {
    std::shared_ptr<PlayerSession> session;
    std::shared_ptr<LiveRoom> room;

    const v1::Player& player() const { return session->player; }
  };

  // Runs a command in the request's room, and answers with the caller's view.
  template <typename Request, typename Response, typename Decide>
  void Command(const Caller& caller, const Request& request, Reply<Response> reply,
               const Decide& decide);

  // Gives the room its id and code. The caller holds `creating_`.
  template <typename Response>
  void OpenRoom(const v1::Player& player, const RequestKey& key, v1::Event::RoomCreated created,
                std::string_view password, Reply<Response> reply);
  void TakePlace(const Visit& visit, const RequestKey& key, bool spectate, LiveRoom::Answer answer);

  Result<> CheckRunning() const;
  Result<std::shared_ptr<PlayerSession>> Admit(const Caller& caller);
  Result<Visit> Enter(const Caller& caller, std::string_view room);
  Result<Visit> EnterToRead(const Caller& caller, std::string_view room);
  Result<> AdmitAnyone(const Caller& caller);
  Result<> CheckServerPassword(const Caller& caller, std::string_view password);
  Result<> CheckRoomPassword(const Caller& caller, const Visit& visit, std::string_view password);
  Result<std::shared_ptr<LiveRoom>> FindRoom(const Caller& caller, const v1::Player& player,
                                             std::string_view name);

  Result<> CheckSeatsLeft(const v1::Player& player);
  void Sweep();

  RoomContext context_;
  Players players_;
  Throttle throttle_;
  RoomLoader loader_;
  const std::string server_password_;
  const AlertPolicy alerts_;
  ResultsStore* const results_;
  std::mutex creating_;  // Makes a room's code, limits and request id one step.
  std::atomic<bool> stopping_ = false;
};

}  // namespace parlour
