#include "server/rpc/services.h"

#include "server/metrics/metrics.h"
#include "server/rpc/unary_call.h"

namespace parlour::rpc {
namespace {

// Calls of one method that can be taken up at once. gRPC holds further ones until there is room.
constexpr int kCallsAwaited = 8;

template <typename Service>
struct Binder {
  Queues& queues;
  Host& host;
  Service& service;

  template <typename Await, typename Request, typename Response>
  void operator()(Await await,
                  void (Host::*write)(const Caller&, const Request&, Reply<Response>)) const {
    Bind<Request, Response>(await, std::bind_front(write, &host));
  }

  template <typename Await, typename Request, typename Response>
  void operator()(Await await,
                  Result<Response> (Host::*read)(const Caller&, const Request&)) const {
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

void SubmitTimedMove(Host* host, const Caller& caller, const v1::SubmitMoveRequest& request,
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

void Services::Serve(Queues& queues, Host& host) {
  using PlayerService = v1::PlayerService::AsyncService;
  const Binder<PlayerService> player{queues, host, players_};
  player(&PlayerService::RequestCreatePlayer, &Host::CreatePlayer);
  player(&PlayerService::RequestGetPlayer, &Host::GetPlayer);

  using PuzzleService = v1::PuzzleService::AsyncService;
  const Binder<PuzzleService> puzzle{queues, host, puzzles_};
  puzzle(&PuzzleService::RequestSolveCountdown, &Host::SolveCountdown);
  puzzle(&PuzzleService::RequestCheckAnswer, &Host::CheckAnswer);

  using RatingService = v1::RatingService::AsyncService;
  const Binder<RatingService> rating{queues, host, ratings_};
  rating(&RatingService::RequestListRatings, &Host::ListRatings);
  rating(&RatingService::RequestListMatches, &Host::ListMatches);

  const Binder<RoomService> room{queues, host, rooms_};
  room(&RoomService::RequestCreateRoom, &Host::CreateRoom);
  room(&RoomService::RequestJoinRoom, &Host::JoinRoom);
  room(&RoomService::RequestLeaveRoom, &Host::LeaveRoom);
  room(&RoomService::RequestRemovePlayer, &Host::RemovePlayer);
  room(&RoomService::RequestQuickMatch, &Host::QuickMatch);
  room(&RoomService::RequestAddBots, &Host::AddBots);
  room(&RoomService::RequestUpdateRoom, &Host::UpdateRoom);
  room(&RoomService::RequestPauseMatch, &Host::PauseMatch);
  room(&RoomService::RequestResumeMatch, &Host::ResumeMatch);
  room(&RoomService::RequestEndMatch, &Host::EndMatch);
  room(&RoomService::RequestGetRoom, &Host::GetRoom);
  room(&RoomService::RequestListRooms, &Host::ListRooms);
  room(&RoomService::RequestStartMatch, &Host::StartMatch);
  room(&RoomService::RequestEndRound, &Host::EndRound);
  if (metrics::Started()) {
    room.Bind<v1::SubmitMoveRequest, v1::SubmitMoveResponse>(
        &RoomService::RequestSubmitMove, std::bind_front(SubmitTimedMove, &host));
  } else {
    room(&RoomService::RequestSubmitMove, &Host::SubmitMove);
  }
  room(&RoomService::RequestSetAlerts, &Host::SetAlerts);
  room(&RoomService::RequestSendChat, &Host::SendChat);
  room(&RoomService::RequestListEvents, &Host::ListEvents);
  for (int count = 0; count < kCallsAwaited; ++count) AwaitWatch(queues, rooms_, host);
}

}  // namespace parlour::rpc
