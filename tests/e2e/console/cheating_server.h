// A gRPC server on loopback that relays a player's calls to a real one, and rewrites the answers.
#pragma once

#include <grpcpp/grpcpp.h>

#include <functional>
#include <memory>
#include <string>
#include <thread>
#include <utility>

#include "parlour/v1/player_service.grpc.pb.h"
#include "parlour/v1/room_service.grpc.pb.h"

namespace parlour::test {

struct Cheat {
  std::function<void(v1::Event&)> event = [](v1::Event&) {};
  std::function<void(v1::SubmitMoveRequest&)> move = [](v1::SubmitMoveRequest&) {};
  std::function<void(v1::SubmitMoveResponse&)> answer = [](v1::SubmitMoveResponse&) {};
};

class CheatingServer {
 public:
  CheatingServer(const std::string& real, Cheat cheat)
      : channel_(grpc::CreateChannel(real, grpc::InsecureChannelCredentials())),
        players_(channel_),
        rooms_(channel_, std::move(cheat)) {
    server_ = grpc::ServerBuilder()
                  .AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port_)
                  .RegisterService(&players_)
                  .RegisterService(&rooms_)
                  .BuildAndStart();
  }

  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }

 private:
  // A context for the relayed call. It has the caller's token, and ends when their call does.
  static std::unique_ptr<grpc::ClientContext> Onward(const grpc::ServerContext* call) {
    auto onward = grpc::ClientContext::FromServerContext(*call);
    const auto token = call->client_metadata().find("authorization");
    if (token != call->client_metadata().end()) {
      onward->AddMetadata("authorization", {token->second.data(), token->second.size()});
    }
    return onward;
  }

  class Players final : public v1::PlayerService::Service {
   public:
    explicit Players(const std::shared_ptr<grpc::Channel>& channel) : real_(channel) {}

    grpc::Status CreatePlayer(grpc::ServerContext* call, const v1::CreatePlayerRequest* request,
                              v1::CreatePlayerResponse* response) override {
      return real_.CreatePlayer(Onward(call).get(), *request, response);
    }

    grpc::Status ProveServer(grpc::ServerContext* call, const v1::ProveServerRequest* request,
                             v1::ProveServerResponse* response) override {
      return real_.ProveServer(Onward(call).get(), *request, response);
    }

   private:
    v1::PlayerService::Stub real_;
  };

  class Rooms final : public v1::RoomService::Service {
   public:
    Rooms(const std::shared_ptr<grpc::Channel>& channel, Cheat cheat)
        : real_(channel), cheat_(std::move(cheat)) {}

    grpc::Status JoinRoom(grpc::ServerContext* call, const v1::JoinRoomRequest* request,
                          v1::JoinRoomResponse* response) override {
      return real_.JoinRoom(Onward(call).get(), *request, response);
    }

    grpc::Status SubmitMove(grpc::ServerContext* call, const v1::SubmitMoveRequest* request,
                            v1::SubmitMoveResponse* response) override {
      v1::SubmitMoveRequest move = *request;
      cheat_.move(move);
      grpc::Status status = real_.SubmitMove(Onward(call).get(), move, response);
      cheat_.answer(*response);
      return status;
    }

    grpc::Status Play(
        grpc::ServerContext* call,
        grpc::ServerReaderWriter<v1::PlayResponse, v1::PlayRequest>* player) override {
      const auto onward = Onward(call);
      const auto real = real_.Play(onward.get());
      std::jthread moves([&] {
        for (v1::PlayRequest request; player->Read(&request); real->Write(request)) {
          if (request.has_move()) cheat_.move(*request.mutable_move());
        }
      });
      for (v1::PlayResponse response; real->Read(&response); player->Write(response))
        Rewrite(response);
      call->TryCancel();  // Nothing else ends the other thread's read.
      moves.join();
      return real->Finish();
    }

   private:
    void Rewrite(v1::PlayResponse& response) const {
      for (v1::MoveResult& result : *response.mutable_results()) {
        if (result.has_move()) cheat_.answer(*result.mutable_move());
      }
      if (!response.has_update()) return;
      for (v1::Event& event : *response.mutable_update()->mutable_events()) cheat_.event(event);
    }

    v1::RoomService::Stub real_;
    Cheat cheat_;
  };

  std::shared_ptr<grpc::Channel> channel_;
  Players players_;
  Rooms rooms_;
  int port_ = 0;
  std::unique_ptr<grpc::Server> server_;
};

}  // namespace parlour::test
