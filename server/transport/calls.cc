#include "server/transport/calls.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>

#include "common/text/text.h"
#include "server/service/failure.h"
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
      Row("PlayerService.CreatePlayer", kAnyone, &AccountService::CreatePlayer),
      Row("PlayerService.GetPlayer", kPlayer, &AccountService::GetPlayer),
      Row("PlayerService.RenamePlayer", kPlayer, &AccountService::RenamePlayer),
      Row("PlayerService.CreateSignInCode", kPlayer, &AccountService::CreateSignInCode),
      Row("PlayerService.GetOrganiserKey", kPlayer, &AccountService::GetOrganiserKey),
      Row("PlayerService.UpdateOrganiserKey", kPlayer, &AccountService::UpdateOrganiserKey),
      Row("PlayerService.SignIn", kAnyone, &AccountService::SignIn),
      Row("PlayerService.SignOut", kPlayer, &AccountService::SignOut),
      Row("PlayerService.ProveServer", kAnyone, &AccountService::ProveServer),
      Row("PlayerService.ExportPlayer", kPlayer, &AccountService::ExportPlayer),
      Row("PlayerService.ForgetPlayer", kPlayer, &AccountService::ForgetPlayer),
      Row("PuzzleService.DealPuzzles", kPublic, &PuzzleService::DealPuzzles),
      Row("PuzzleService.RunLab", kPublic, &PuzzleService::RunLab),
      Row("PuzzleService.ReadPuzzles", kPublic, &PuzzleService::ReadPuzzles),
      Row("PuzzleService.SolveCountdown", kPublic, &PuzzleService::SolveCountdown),
      Row("PuzzleService.CheckAnswer", kPublic, &PuzzleService::CheckAnswer),
      Row("RatingService.ListRatings", kPublic, &ResultsService::ListRatings),
      Row("RatingService.ListMatches", kPlayer, &ResultsService::ListMatches),
      Row("RatingService.GetMarkSheet", kPlayer, &ResultsService::GetMarkSheet),
      Row("RoomService.ListOptions", kAnyone, &RoomService::ListOptions),
      Row("RoomService.CreateRoom", kPlayer, &RoomService::CreateRoom),
      Row("RoomService.CheckRoomCode", kAnyone, &RoomService::CheckRoomCode),
      Row("RoomService.JoinRoom", kPlayer, &RoomService::JoinRoom),
      Row("RoomService.LeaveRoom", kPlayer, &RoomService::LeaveRoom),
      Row("RoomService.RemovePlayer", kPlayer, &RoomService::RemovePlayer),
      Row("RoomService.ManagePlayer", kPlayer, &RoomService::ManagePlayer),
      Row("RoomService.QuickMatch", kPlayer, &RoomService::QuickMatch),
      Row("RoomService.AddBots", kPlayer, &RoomService::AddBots),
      Row("RoomService.UpdateRoom", kPlayer, &RoomService::UpdateRoom),
      Row("RoomService.GetRoom", kPlayer, &RoomService::GetRoom),
      Row("RoomService.ListRooms", kPublic, &RoomService::ListRooms),
      Row("RoomService.StartMatch", kPlayer, &RoomService::StartMatch),
      Row("RoomService.PauseMatch", kPlayer, &RoomService::PauseMatch),
      Row("RoomService.ResumeMatch", kPlayer, &RoomService::ResumeMatch),
      Row("RoomService.EndMatch", kPlayer, &RoomService::EndMatch),
      Row("RoomService.EndRound", kPlayer, &RoomService::EndRound),
      Row("RoomService.AskForRematch", kPlayer, &RoomService::AskForRematch),
      Row("RoomService.GoOnWithout", kPlayer, &RoomService::GoOnWithout),
      Row("RoomService.PollRoom", kPlayer, &RoomService::PollRoom),
      Row("RoomService.SubmitMove", kPlayer, &RoomService::SubmitMove),
      Row("RoomService.SetAlerts", kPlayer, &RoomService::SetAlerts),
      Row("RoomService.AllowByLink", kAnyone, &RoomService::AllowByLink),
      Row("RoomService.SendChat", kPlayer, &RoomService::SendChat),
      Row("RoomService.ListEvents", kPlayer, &RoomService::ListEvents),
      Row("TeachingService.CreateSet", kPlayer, &TeachingService::CreateSet),
      Row("TeachingService.ListSets", kPlayer, &TeachingService::ListSets),
      Row("TeachingService.GetSet", kPlayer, &TeachingService::GetSet),
      Row("TeachingService.UpdateSet", kPlayer, &TeachingService::UpdateSet),
      Row("TeachingService.DeleteSet", kPlayer, &TeachingService::DeleteSet),
      Row("TeachingService.CreateAssignment", kPlayer, &TeachingService::CreateAssignment),
      Row("TeachingService.ListAssignments", kPlayer, &TeachingService::ListAssignments),
      Row("TeachingService.GetAssignment", kPlayer, &TeachingService::GetAssignment),
      Row("TeachingService.UpdateAssignment", kPlayer, &TeachingService::UpdateAssignment),
      Row("TeachingService.DeleteAssignment", kPlayer, &TeachingService::DeleteAssignment),
      Row("TeachingService.StartAssignment", kPlayer, &TeachingService::StartAssignment),
      Row("TeachingService.GetTermReport", kPlayer, &TeachingService::GetTermReport),
      Row("TeachingService.SaveProgram", kPlayer, &TeachingService::SaveProgram),
      Row("TeachingService.ListPrograms", kPlayer, &TeachingService::ListPrograms),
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

v1::Failure ReportRefusal(const Refusal& refusal) {
  metrics::CountRefusal(refusal.reason.name);
  log::Write(log::Level::kDebug, "A call was refused.", {{"reason", refusal.reason.name}});
  return AsFailure(refusal);
}

void ApiCall::Run(GameService& service, Caller caller, const Message& request,
                  MessageReply reply) const {
  PARLOUR_OR_REFUSE(service.authorizer().Authorize(access, caller));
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
            service.authorizer().RunSlowCall(
                caller, [this, &service, copy, reply](const Result<Caller>& slow) {
                  PARLOUR_OR_REFUSE(slow);
                  handler(service, *slow, *copy, reply);
                });
          });
}

}  // namespace parlour
