// The calls that keep sets, assign them, sum up a term, and keep players' code.
#pragma once

#include <mutex>

#include "server/service/context.h"
#include "server/service/reply.h"

namespace parlour {

// Each puzzle of the config, with its level and solutions.
std::vector<v1::SetPuzzle> ShowPuzzles(const v1::RoomConfig& config);

class TeachingService {
 public:
  explicit TeachingService(const ServiceContext& context) : context_(context) {}

  Result<v1::CreateSetResponse> CreateSet(const Caller& caller,
                                          const v1::CreateSetRequest& request);
  Result<v1::ListSetsResponse> ListSets(const Caller& caller, const v1::ListSetsRequest& request);
  Result<v1::GetSetResponse> GetSet(const Caller& caller, const v1::GetSetRequest& request);
  Result<v1::UpdateSetResponse> UpdateSet(const Caller& caller,
                                          const v1::UpdateSetRequest& request);
  Result<v1::DeleteSetResponse> DeleteSet(const Caller& caller,
                                          const v1::DeleteSetRequest& request);

  Result<v1::CreateAssignmentResponse> CreateAssignment(const Caller& caller,
                                                        const v1::CreateAssignmentRequest& request);
  Result<v1::UpdateAssignmentResponse> UpdateAssignment(const Caller& caller,
                                                        const v1::UpdateAssignmentRequest& request);
  Result<v1::DeleteAssignmentResponse> DeleteAssignment(const Caller& caller,
                                                        const v1::DeleteAssignmentRequest& request);
  void StartAssignment(const Caller& caller, const v1::StartAssignmentRequest& request,
                       Reply<v1::StartAssignmentResponse> reply);

  Result<v1::ListAssignmentsResponse> ListAssignments(const Caller& caller,
                                                      const v1::ListAssignmentsRequest& request);
  Result<v1::GetAssignmentResponse> GetAssignment(const Caller& caller,
                                                  const v1::GetAssignmentRequest& request);

  Result<v1::GetTermReportResponse> GetTermReport(const Caller& caller,
                                                  const v1::GetTermReportRequest& request);

  Result<v1::SaveProgramResponse> SaveProgram(const Caller& caller,
                                              const v1::SaveProgramRequest& request);
  Result<v1::ListProgramsResponse> ListPrograms(const Caller& caller,
                                                const v1::ListProgramsRequest& request);

 private:
  TeachingStore& store() const { return *context_.stores.teaching; }

  // Each of these three refuses a caller who may not see it, or for the last, change it.
  Result<v1::PuzzleSet> FindSet(const Caller& caller, const std::string& id) const;
  Result<v1::Assignment> FindAssignment(const Caller& caller, const std::string& id) const;
  Result<v1::Assignment> FindToChange(const Caller& caller, const std::string& id) const;

  Result<> AddPuzzles(const Caller& caller, const v1::CreateAssignmentRequest& request,
                      v1::Assignment& assignment) const;
  Result<> Change(const v1::UpdateAssignmentRequest& request, v1::Assignment& assignment) const;
  // Without its puzzles, and with how many have finished.
  Result<v1::Assignment> ForOrganiser(const v1::Assignment& assignment) const;

  ServiceContext context_;
  // So that no room opens for an assignment while it changes, and no member gets two.
  std::mutex changing_;
};

// An extension never brings a due time forward.
inline std::int64_t DueTimeOf(const v1::Assignment& assignment, const std::string& member) {
  const auto extension = assignment.extensions().find(member);
  return std::max(assignment.due_unix_time_ms(),
                  extension == assignment.extensions().end() ? 0 : extension->second);
}

}  // namespace parlour
