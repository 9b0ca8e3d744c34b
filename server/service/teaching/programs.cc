// The calls that keep a player's files of code.
#include <regex>

#include "server/service/teaching/teaching_service.h"

namespace parlour {

Result<v1::SaveProgramResponse> TeachingService::SaveProgram(
    const Caller& caller, const v1::SaveProgramRequest& request) {
  constexpr std::size_t kLongestText = 50'000;
  constexpr int kMostPrograms = 20;
  static const std::regex kName(R"(\w{1,40}\.py)");
  const v1::Program& program = request.program();
  if (!std::regex_match(program.name(), kName))
    return Refuse(
        reason::kBadName,
        "A file's name has 1 to 40 English letters, digits and underscores, and then .py.");
  if (program.text().size() > kLongestText)
    return Refuse(reason::kTooLong, "A file has up to {most} bytes, and that has {length}.",
                  "most"_a = kLongestText, "length"_a = program.text().size());
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto saved = store().SaveProgram(caller.player().id(), program, kMostPrograms);
  PARLOUR_TRY(saved);
  if (*saved) return v1::SaveProgramResponse();
  return Refuse(reason::kTooLong, "A player may have {most} files. Delete one first.",
                "most"_a = kMostPrograms);
}

Result<v1::ListProgramsResponse> TeachingService::ListPrograms(
    const Caller& caller, const v1::ListProgramsRequest& /*request*/) {
  PARLOUR_TRY(context_.stores.CheckUsable(caller));
  const auto programs = store().ProgramsOf(caller.player().id());
  PARLOUR_TRY(programs);
  v1::ListProgramsResponse response;
  response.mutable_programs()->Add(programs->begin(), programs->end());
  return response;
}

}  // namespace parlour
