#include "server/transport/grpc/services.h"

#include "server/telemetry/metrics.h"
#include "server/transport/grpc/unary_call.h"

namespace parlour::rpc {
namespace {

// Calls of one method that can be taken up at once. gRPC holds further ones until there is room.
constexpr int kCallsAwaited = 8;

template <typename Service>
struct Binder {
  Queues& queues;
  GameService& host;
  Service& service;

  template <typename Await, typename Request, typename Response>
  void operator()(Await await, void (GameService::*write)(const Caller&, const Request&,
                                                          Reply<Response>)) const {
    Bind<Request, Response>(await, std::bind_front(write, &host));
  }

  template <typename Await, typename Request, typename Response>
  void operator()(Await await,
                  Result<Response> (GameService::*read)(const Caller&, const Request&)) const {
    Bind<Request, Response>(await,
                            [target = &host, read](const Caller& caller, const Request& request,
                                                   const Reply<Response>& reply) {
                              reply((target->*read)(caller, request));
                            });
  }

  template <typename Request, typename Response, typename Await, typename Handle>
  void Bind(Await await, Handle handle) const {
    using Call = UnaryCall<Request, Response>;
    const auto request_call = [target = &service, await, calls = queues.arrivals()](
                                  grpc::ServerContext* context, Request* request,
                                  typename Call::Responder* responder, void* tag) {
      (target->*await)(context, request, responder, calls, calls, tag);
    };
    const auto method = std::make_shared<const typename Call::Method>(
        typename Call::Method{queues, request_call, handle});
    for (int count = 0; count < kCallsAwaited; ++count) Call::Await(method);
  }
};

void SubmitTimedMove(GameService* host, const Caller& caller, const v1::SubmitMoveRequest& request,
                     Reply<v1::SubmitMoveResponse> reply) {
  host->SubmitMove(caller, request,
                   [reply = std::move(reply), arrival = metrics::Stopwatch()](auto result) {
                     if (result) metrics::CountMove(arrival);
                     reply(std::move(result));
                   });
}

}  // namespace

void Services::Register(grpc::ServerBuilder& builder) {
  builder.RegisterService(&players_);
  builder.RegisterService(&puzzles_);
  builder.RegisterService(&ratings_);
  builder.RegisterService(&rooms_);
}

void Services::Serve(Queues& queues, GameService& host) {
  using PlayerService = v1::PlayerService::AsyncService;
  const Binder<PlayerService> player{queues, host, players_};
  player(&PlayerService::RequestCreatePlayer, &GameService::CreatePlayer);
  player(&PlayerService::RequestGetPlayer, &GameService::GetPlayer);

  using PuzzleService = v1::PuzzleService::AsyncService;
  const Binder<PuzzleService> puzzle{queues, host, puzzles_};
  puzzle(&PuzzleService::RequestSolveCountdown, &GameService::SolveCountdown);
  puzzle(&PuzzleService::RequestCheckAnswer, &GameService::CheckAnswer);

  using RatingService = v1::RatingService::AsyncService;
  const Binder<RatingService> rating{queues, host, ratings_};
  rating(&RatingService::RequestListRatings, &GameService::ListRatings);
  rating(&RatingService::RequestListMatches, &GameService::ListMatches);

  const Binder<RoomService> room{queues, host, rooms_};
  room(&RoomService::RequestCreateRoom, &GameService::CreateRoom);
  room(&RoomService::RequestJoinRoom, &GameService::JoinRoom);
  room(&RoomService::RequestLeaveRoom, &GameService::LeaveRoom);
  room(&RoomService::RequestRemovePlayer, &GameService::RemovePlayer);
  room(&RoomService::RequestQuickMatch, &GameService::QuickMatch);
  room(&RoomService::RequestAddBots, &GameService::AddBots);
  room(&RoomService::RequestUpdateRoom, &GameService::UpdateRoom);
  room(&RoomService::RequestPauseMatch, &GameService::PauseMatch);
  room(&RoomService::RequestResumeMatch, &GameService::ResumeMatch);
  room(&RoomService::RequestEndMatch, &GameService::EndMatch);
  room(&RoomService::RequestGetRoom, &GameService::GetRoom);
  room(&RoomService::RequestListRooms, &GameService::ListRooms);
  room(&RoomService::RequestStartMatch, &GameService::StartMatch);
  room(&RoomService::RequestEndRound, &GameService::EndRound);
  if (metrics::Started()) {
    room.Bind<v1::SubmitMoveRequest, v1::SubmitMoveResponse>(
        &RoomService::RequestSubmitMove, std::bind_front(SubmitTimedMove, &host));
  } else {
    room(&RoomService::RequestSubmitMove, &GameService::SubmitMove);
  }
  room(&RoomService::RequestSetAlerts, &GameService::SetAlerts);
  room(&RoomService::RequestSendChat, &GameService::SendChat);
  room(&RoomService::RequestListEvents, &GameService::ListEvents);
  for (int count = 0; count < kCallsAwaited; ++count) AwaitWatch(queues, rooms_, host);
}

}  // namespace parlour::rpc
