#include "server/transport/calls.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "server/telemetry/log.h"
#include "server/telemetry/metrics.h"

namespace parlour {
namespace {

using google::protobuf::Message;

template <typename Part, typename Request, typename Response>
using Write = void (Part::*)(const Caller&, const Request&, Reply<Response>);

template <typename Part, typename Request, typename Response>
using Read = Result<Response> (Part::*)(const Caller&, const Request&);

const google::protobuf::MethodDescriptor* FindMethod(const std::string& name) {
  return google::protobuf::DescriptorPool::generated_pool()->FindMethodByName("parlour.v1." + name);
}

template <typename Response>
void Forward(const MessageReply& reply, const Result<Response>& result) {
  reply(result ? Result<const Message*>(&*result) : result.error());
}

template <typename Part, typename Request, typename Response>
ApiCall Row(const std::string& name, Access access, Write<Part, Request, Response> write) {
  return {FindMethod(name), access,
          [write](GameService& service, const Caller& caller, const Message& request,
                  MessageReply reply) {
            (service.part<Part>().*write)(caller, static_cast<const Request&>(request),
                                          std::bind_front(Forward<Response>, std::move(reply)));
          }};
}

template <typename Part, typename Request, typename Response>
ApiCall Row(const std::string& name, Access access, Read<Part, Request, Response> read) {
  return {FindMethod(name), access,
          [read](GameService& service, const Caller& caller, const Message& request,
                 const MessageReply& reply) {
            Forward(reply,
                    (service.part<Part>().*read)(caller, static_cast<const Request&>(request)));
          }};
}

}  // namespace

std::span<const ApiCall> ApiCalls() {
  using enum Access;
  static const std::array kCalls{
      Row("AdminService.CreateTicket", kAdmin, &AdminService::CreateTicket),
      Row("AdminService.RedeemTicket", kAnyone, &AdminService::RedeemTicket),
      Row("AdminService.ListAccounts", kAdmin, &AdminService::ListAccounts),
      Row("AdminService.ListAllRooms", kAdmin, &AdminService::ListAllRooms),
      Row("AdminService.CloseRoom", kAdmin, &AdminService::CloseRoom),
      Row("AdminService.RenameAccount", kAdmin, &AdminService::RenameAccount),
      Row("AdminService.BanAccount", kAdmin, &AdminService::BanAccount),
      Row("AdminService.RevokeTokens", kAdmin, &AdminService::RevokeTokens),
      Row("AdminService.IssueSignInCode", kAdmin, &AdminService::IssueSignInCode),
      Row("AdminService.SendNotice", kAdmin, &AdminService::SendNotice),
      Row("AdminService.ForgetAccount", kAdmin, &AdminService::ForgetAccount),
      Row("GroupService.CreateGroup", kPlayer, &GroupService::CreateGroup),
      Row("GroupService.PreviewNames", kPlayer, &GroupService::PreviewNames),
      Row("GroupService.GetGroup", kPlayer, &GroupService::GetGroup),
      Row("GroupService.ListGroups", kPlayer, &GroupService::ListGroups),
      Row("GroupService.UpdateGroup", kPlayer, &GroupService::UpdateGroup),
      Row("GroupService.DeleteGroup", kPlayer, &GroupService::DeleteGroup),
      Row("GroupService.AcceptInvitation", kPlayer, &GroupService::AcceptInvitation),
      Row("GroupService.ListGroupMatches", kPlayer, &GroupService::ListGroupMatches),
      Row("PlayerService.CreatePlayer", kAnyone, &GameService::CreatePlayer),
      Row("PlayerService.GetPlayer", kPlayer, &GameService::GetPlayer),
      Row("PlayerService.RenamePlayer", kPlayer, &AccountService::RenamePlayer),
      Row("PlayerService.CreateSignInCode", kPlayer, &AccountService::CreateSignInCode),
      Row("PlayerService.GetOrganiserKey", kPlayer, &AccountService::GetOrganiserKey),
      Row("PlayerService.UpdateOrganiserKey", kPlayer, &AccountService::UpdateOrganiserKey),
      Row("PlayerService.SignIn", kAnyone, &AccountService::SignIn),
      Row("PlayerService.SignOut", kPlayer, &AccountService::SignOut),
      Row("PlayerService.ProveServer", kAnyone, &AccountService::ProveServer),
      Row("PlayerService.ExportPlayer", kPlayer, &AccountService::ExportPlayer),
      Row("PlayerService.ForgetPlayer", kPlayer, &AccountService::ForgetPlayer),
      Row("PuzzleService.RunLab", kPublic, &GameService::RunLab),
      Row("PuzzleService.ReadPuzzles", kPublic, &GameService::ReadPuzzles),
      Row("PuzzleService.SolveCountdown", kPublic, &GameService::SolveCountdown),
      Row("PuzzleService.CheckAnswer", kPublic, &GameService::CheckAnswer),
      Row("RatingService.ListRatings", kPublic, &GameService::ListRatings),
      Row("RatingService.ListMatches", kPlayer, &GameService::ListMatches),
      Row("RatingService.GetMarkSheet", kPlayer, &GameService::GetMarkSheet),
      Row("RoomService.CreateRoom", kPlayer, &GameService::CreateRoom),
      Row("RoomService.CheckRoomCode", kAnyone, &GameService::CheckRoomCode),
      Row("RoomService.JoinRoom", kPlayer, &GameService::JoinRoom),
      Row("RoomService.LeaveRoom", kPlayer, &GameService::LeaveRoom),
      Row("RoomService.RemovePlayer", kPlayer, &GameService::RemovePlayer),
      Row("RoomService.ManagePlayer", kPlayer, &GameService::ManagePlayer),
      Row("RoomService.QuickMatch", kPlayer, &GameService::QuickMatch),
      Row("RoomService.AddBots", kPlayer, &GameService::AddBots),
      Row("RoomService.UpdateRoom", kPlayer, &GameService::UpdateRoom),
      Row("RoomService.GetRoom", kPlayer, &GameService::GetRoom),
      Row("RoomService.ListRooms", kPublic, &GameService::ListRooms),
      Row("RoomService.StartMatch", kPlayer, &GameService::StartMatch),
      Row("RoomService.PauseMatch", kPlayer, &GameService::PauseMatch),
      Row("RoomService.ResumeMatch", kPlayer, &GameService::ResumeMatch),
      Row("RoomService.EndMatch", kPlayer, &GameService::EndMatch),
      Row("RoomService.EndRound", kPlayer, &GameService::EndRound),
      Row("RoomService.AskForRematch", kPlayer, &GameService::AskForRematch),
      Row("RoomService.GoOnWithout", kPlayer, &GameService::GoOnWithout),
      Row("RoomService.PollRoom", kPlayer, &GameService::PollRoom),
      Row("RoomService.SubmitMove", kPlayer, &GameService::SubmitMove),
      Row("RoomService.SetAlerts", kPlayer, &GameService::SetAlerts),
      Row("RoomService.AllowByLink", kAnyone, &GameService::AllowByLink),
      Row("RoomService.SendChat", kPlayer, &GameService::SendChat),
      Row("RoomService.ListEvents", kPlayer, &GameService::ListEvents),
      Row("TournamentService.CreateTournament", kPlayer, &TournamentService::CreateTournament),
      Row("TournamentService.EnterTournament", kPlayer, &TournamentService::EnterTournament),
      Row("TournamentService.GetTournament", kPlayer, &TournamentService::GetTournament),
      Row("TournamentService.WatchTournament", kPlayer, &TournamentService::WatchTournament),
      Row("TournamentService.ListTournaments", kPlayer, &TournamentService::ListTournaments),
      Row("TournamentService.UpdateTournament", kPlayer, &TournamentService::UpdateTournament),
      Row("TrainingService.StartTraining", kPlayer, &TrainingService::StartTraining),
      Row("TrainingService.GetProgress", kPlayer, &TrainingService::GetProgress),
      Row("TrainingService.StartDaily", kPlayer, &TrainingService::StartDaily),
      Row("TrainingService.GetDaily", kPlayer, &TrainingService::GetDaily),
  };
  return kCalls;
}

const ApiCall& SubmitMoveCall() {
  static const ApiCall& call =
      *std::ranges::find(ApiCalls(), FindMethod("RoomService.SubmitMove"), &ApiCall::method);
  return call;
}

std::string_view BearerToken(std::string_view header) {
  constexpr std::string_view kScheme = "bearer ";
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  if (!std::ranges::equal(header.substr(0, kScheme.size()), kScheme, {}, lower)) return {};
  header.remove_prefix(std::min(header.find_first_not_of(" \t", kScheme.size()), header.size()));
  return header.substr(0, header.find_last_not_of(" \t") + 1);
}

v1::Failure AsFailure(const Refusal& refusal) {
  metrics::CountRefusal(refusal.reason.name);
  log::Write(log::Level::kDebug, "A call was refused.", {{"reason", refusal.reason.name}});
  v1::Failure failure;
  failure.set_reason(std::string(refusal.reason.name));
  failure.set_message(refusal.message);
  failure.set_status(static_cast<int>(refusal.reason.status));
  return failure;
}

void ApiCall::Run(GameService& service, Caller caller, const Message& request,
                  MessageReply reply) const {
  PARLOUR_OR_REFUSE(service.Authorize(access, caller));
  // kWouldBlock comes before the handler returns, so the caller and the request still exist then.
  handler(service, caller, request,
          [&, reply = std::move(reply)](const Result<const Message*>& result) {
            if (result || result.error().reason != kWouldBlock) {
              reply(result);
              return;
            }
            const std::shared_ptr<Message> copy(request.New());
            copy->CopyFrom(request);
            caller.is_move = this == &SubmitMoveCall();
            service.RunSlowCall(caller, [this, &service, copy, reply](const Result<Caller>& slow) {
              PARLOUR_OR_REFUSE(slow);
              handler(service, *slow, *copy, reply);
            });
          });
}

}  // namespace parlour
