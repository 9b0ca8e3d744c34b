// The calls that make, join, read and play in rooms.
#pragma once

#include "server/room/admission.h"
#include "server/room/config.h"
#include "server/service/rooms/room_finder.h"
#include "server/service/rooms/subscription.h"

namespace parlour {

class RoomService {
 public:
  explicit RoomService(const ServiceContext& context) : context_(context), finder_(context) {}

  // Where browsers reach the server, for the links in alerts. Call before serving.
  void set_web_url(std::string url) { web_url_ = std::move(url); }

  Result<v1::ListOptionsResponse> ListOptions(const Caller& caller,
                                              const v1::ListOptionsRequest& request);
  void CreateRoom(const Caller& caller, const v1::CreateRoomRequest& request,
                  Reply<v1::CreateRoomResponse> reply);
  void QuickMatch(const Caller& caller, const v1::QuickMatchRequest& request,
                  Reply<v1::QuickMatchResponse> reply);
  Result<v1::CheckRoomCodeResponse> CheckRoomCode(const Caller& caller,
                                                  const v1::CheckRoomCodeRequest& request);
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
  void SubmitMove(const Caller& caller, const v1::SubmitMoveRequest& request,
                  Reply<v1::SubmitMoveResponse> reply);
  void SetAlerts(const Caller& caller, const v1::SetAlertsRequest& request,
                 Reply<v1::SetAlertsResponse> reply);
  void AllowByLink(const Caller& caller, const v1::AllowByLinkRequest& request,
                   Reply<v1::AllowByLinkResponse> reply);
  void SendChat(const Caller& caller, const v1::SendChatRequest& request,
                Reply<v1::SendChatResponse> reply);
  Result<v1::GetRoomResponse> GetRoom(const Caller& caller, const v1::GetRoomRequest& request);
  Result<v1::ListRoomsResponse> ListRooms(const Caller& caller,
                                          const v1::ListRoomsRequest& request);
  Result<v1::ListEventsResponse> ListEvents(const Caller& caller,
                                            const v1::ListEventsRequest& request);
  void PollRoom(const Caller& caller, const v1::PollRoomRequest& request,
                Reply<v1::PollRoomResponse> reply);

  // A stream is not in the table of calls, so this authorizes its own caller. If the room must
  // first be loaded, a refusal ends the watcher instead.
  Result<std::shared_ptr<Subscription>> WatchRoom(Caller caller,
                                                  const v1::WatchRoomRequest& request,
                                                  const std::shared_ptr<Watcher>& watcher);

 private:
  // Runs a command in the request's room, and answers with the caller's view.
  template <typename Request, typename Response, typename Decide>
  void Command(const Caller& caller, const Request& request, Reply<Response> reply,
               const Decide& decide);

  // CreateRoom and QuickMatch both start here. Answers a repeated request, or calls `seat` with the
  // request's key, while holding `context_.rooms.creating`.
  template <typename Request, typename Response, typename Seat>
  void WithNewRoomRequest(const Caller& caller, const Request& request,
                          const Reply<Response>& reply, const Seat& seat);

  // Chooses the id and code of a new room, and opens it. The caller holds
  // `context_.rooms.creating`.
  template <typename Response>
  void OpenRoom(const Caller& caller, const RequestKey& key, v1::Event::RoomCreated created,
                const room::Options& options, std::string password_hash, bool program,
                Reply<Response> reply);
  void AddToRoom(LiveRoom& room, const Caller& caller, const RequestKey& key,
                 const v1::JoinRoomRequest& request, LiveRoom::Answer answer);

  // The caller as they come to a room, without what the request adds.
  room::Arrival ArrivalAt(const room::State& state, const Caller& caller) const;
  Result<> CheckRoomPassword(const Caller& caller, LiveRoom& room, std::string_view password);
  // Adds a link to the decision's alert, if the alert asks its reader to allow more attempts.
  void AddAllowLink(const room::State& state, Decision& decision) const;

  ServiceContext context_;
  RoomFinder finder_;
  std::string web_url_;
};

}  // namespace parlour
