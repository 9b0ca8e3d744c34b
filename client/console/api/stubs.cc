#include "client/console/api/stubs.h"

#include <functional>
#include <map>

#include "parlour/v1/admin_service.grpc.pb.h"
#include "parlour/v1/group_service.grpc.pb.h"
#include "parlour/v1/player_service.grpc.pb.h"
#include "parlour/v1/rating_service.grpc.pb.h"
#include "parlour/v1/room_service.grpc.pb.h"
#include "parlour/v1/teaching_service.grpc.pb.h"
#include "parlour/v1/tournament_service.grpc.pb.h"
#include "parlour/v1/training_service.grpc.pb.h"

namespace parlour::client {
namespace {

using google::protobuf::Message;
using Admin = v1::AdminService::Stub;
using Groups = v1::GroupService::Stub;
using Players = v1::PlayerService::Stub;
using Ratings = v1::RatingService::Stub;
using Rooms = v1::RoomService::Stub;
using Teaching = v1::TeachingService::Stub;
using Tournaments = v1::TournamentService::Stub;
using Training = v1::TrainingService::Stub;

// The unary calls that the console makes, by the type of their request.
class Stubs {
 public:
  Stubs() {
    Add(&Admin::CreateTicket, &Admin::ListAccounts, &Admin::ListAllRooms, &Admin::CloseRoom,
        &Admin::RenameAccount, &Admin::BanAccount, &Admin::RevokeTokens, &Admin::IssueSignInCode,
        &Admin::SendNotice, &Admin::ForgetAccount);
    Add(&Groups::CreateGroup, &Groups::PreviewNames, &Groups::GetGroup, &Groups::ListGroups,
        &Groups::UpdateGroup, &Groups::DeleteGroup);
    Add(&Players::CreatePlayer, &Players::GetPlayer, &Players::RenamePlayer,
        &Players::CreateSignInCode, &Players::GetOrganiserKey, &Players::UpdateOrganiserKey,
        &Players::SignIn, &Players::ProveServer, &Players::ExportPlayer, &Players::ForgetPlayer);
    Add(&Ratings::ListRatings, &Ratings::ListMatches, &Ratings::GetMarkSheet);
    Add(&Rooms::CreateRoom, &Rooms::QuickMatch, &Rooms::JoinRoom, &Rooms::LeaveRoom,
        &Rooms::RemovePlayer, &Rooms::ManagePlayer, &Rooms::AddBots, &Rooms::UpdateRoom,
        &Rooms::GetRoom, &Rooms::ListRooms, &Rooms::StartMatch, &Rooms::AskForRematch,
        &Rooms::GoOnWithout, &Rooms::EndRound, &Rooms::PauseMatch, &Rooms::ResumeMatch,
        &Rooms::EndMatch, &Rooms::SubmitMove, &Rooms::SendChat, &Rooms::SetAlerts,
        &Rooms::ListEvents);
    Add(&Teaching::ListAssignments, &Teaching::StartAssignment);
    Add(&Tournaments::CreateTournament, &Tournaments::EnterTournament, &Tournaments::GetTournament,
        &Tournaments::WatchTournament, &Tournaments::ListTournaments,
        &Tournaments::UpdateTournament);
    Add(&Training::StartTraining, &Training::GetProgress, &Training::StartDaily,
        &Training::GetDaily);
  }

  const auto& For(const Message& request) const { return calls_.at(request.GetDescriptor()); }

 private:
  template <typename Stub, typename... Request, typename... Response>
  void Add(grpc::Status (Stub::*... method)(grpc::ClientContext*, const Request&, Response*)) {
    ((calls_[Request::descriptor()] = Erased(method)), ...);
  }

  template <typename Stub, typename Request, typename Response>
  static auto Erased(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&,
                                                  Response*)) {
    return [method](const std::shared_ptr<grpc::Channel>& channel, grpc::ClientContext& context,
                    const Message& request, Message& response) {
      Stub stub(channel);
      return (stub.*method)(&context, static_cast<const Request&>(request),
                            &static_cast<Response&>(response));
    };
  }

  std::map<const google::protobuf::Descriptor*,
           std::function<grpc::Status(const std::shared_ptr<grpc::Channel>&, grpc::ClientContext&,
                                      const Message&, Message&)>>
      calls_;
};

}  // namespace

grpc::Status CallStub(const std::shared_ptr<grpc::Channel>& channel, grpc::ClientContext& context,
                      const Message& request, Message& response) {
  static const Stubs kStubs;
  return kStubs.For(request)(channel, context, request, response);
}

}  // namespace parlour::client
