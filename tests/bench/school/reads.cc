#include "tests/bench/school/reads.h"

#include <ctime>

namespace parlour::test {
namespace {

enum class Who : std::uint8_t { kTeacher, kPupil, kOwner };

struct ReadCall {
  const char* call;
  const char* variant;
  Who who;
  // {0} names the group, {1} the latest lesson, {2} the assignment, {3} the tournament, {4} the set
  // and {5} the start of the term.
  std::string request;
  bool is_whole = false;
};

std::vector<ReadCall> ReadCalls() {
  using enum Who;
  return {{"GetGroup", "", kTeacher, "{0}"},
          {"ListGroups", "", kTeacher, ""},
          {"ListGroupMatches", "", kTeacher, "{0}"},
          {"GetMarkSheet", "/room", kTeacher, "{1}"},
          {"GetMarkSheet", "/group", kTeacher, "{0}"},
          {"GetMarkSheet", "/term", kTeacher, "{0} {5}"},
          {"GetMarkSheet", "/own_term", kPupil, "{0} {5}"},
          {"GetMarkSheet", "/all_pages", kTeacher, "{0}", true},
          {"GetMarkSheet", "/grid", kTeacher, "{0} grid: true", true},
          {"GetTermReport", "/term", kTeacher, "{0} {5}"},
          {"GetTermReport", "/all", kTeacher, "{0}", true},
          {"ListAssignments", "", kTeacher, "{0} page_size: 10"},
          {"GetAssignment", "", kTeacher, "{2}"},
          {"ListSets", "", kTeacher, ""},
          {"GetSet", "", kTeacher, "{4}"},
          {"ListPrograms", "", kPupil, ""},
          {"ListTournaments", "", kPupil, "", true},
          {"GetTournament", "", kTeacher, "{3}"},
          {"WatchTournament", "", kTeacher, "{3}"},
          {"ListMatches", "/own", kPupil, ""},
          {"ListMatches", "/hosted", kTeacher, "hosted: true"},
          {"ListMatches", "/room", kTeacher, "{1}"},
          {"ListRatings", "", kTeacher, "game: GAME_COUNTDOWN"},
          {"ListRooms", "", kPupil, ""},
          {"ListOptions", "", kPupil, ""},
          {"GetRoom", "", kTeacher, "{1}"},
          {"PollRoom", "", kTeacher, "{1}"},
          {"ListEvents", "", kTeacher, "{1}"},
          {"GetPlayer", "", kPupil, ""},
          {"GetOrganiserKey", "", kTeacher, ""},
          {"GetDaily", "", kPupil, "game: GAME_COUNTDOWN"},
          {"GetProgress", "", kPupil, "", true},
          {"StartTraining", "", kPupil, "config {{ countdown {{ level: 9 }} }}", true},
          {"ExportPlayer", "", kPupil, "", true},
          {"ListAccounts", "", kOwner, ""},
          {"ListAllRooms", "", kOwner, ""}};
}

void CheckEveryReadIsListed() {
  const auto reads = ReadCalls();
  for (const ApiCall& call : ApiCalls()) {
    const std::string name(call.method->name());
    if ((name.starts_with("Get") || name.starts_with("List")) &&
        std::ranges::count(reads, name, &ReadCall::call) == 0)
      throw std::runtime_error("The benchmark lacks " + name + ".");
  }
}

// The least CPU time, since the first runs also fill the caches. Slow work is run only once.
double LeastCpuMs(const std::function<void()>& work) {
  constexpr double kEnoughMs = 300;
  constexpr int kMostRuns = 30;
  double least = std::numeric_limits<double>::max();
  double spent = 0;
  for (int runs = 0; runs < kMostRuns && (spent < kEnoughMs || (runs < 3 && spent < 3'000));
       ++runs) {
    const std::clock_t begun = std::clock();
    work();
    const double taken = 1e3 * static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC;
    least = std::min(least, taken);
    spent += taken;
  }
  return least;
}

// Returns the token of the next page, if there is one.
std::string ReadPage(SchoolYears& school, const Caller& caller, const char* name,
                     const std::string& text) {
  const ApiCall& call =
      *std::ranges::find(ApiCalls(), name, [](const ApiCall& row) { return row.method->name(); });
  const std::unique_ptr<google::protobuf::Message> request(
      google::protobuf::MessageFactory::generated_factory()
          ->GetPrototype(call.method->input_type())
          ->New());
  if (!google::protobuf::TextFormat::ParseFromString(text, request.get()))
    throw std::invalid_argument(text);
  Result<std::string> next = Refuse(reason::kBadRequest, "It did not answer.");
  call.Run(*school.service, caller, *request, [&](const auto& answer) {
    if (!answer) {
      next = answer.error();
      return;
    }
    std::ignore = (*answer)->SerializeAsString();
    const auto* token = call.method->output_type()->FindFieldByName("next_page_token");
    next = token == nullptr ? "" : (*answer)->GetReflection()->GetString(**answer, token);
  });
  school.Wait(0);
  if (!next) throw std::runtime_error(fmt::format("{}: {}", name, next.error().message));
  return *next;
}

}  // namespace

std::vector<Cost> MeasureReads(SchoolYears& school) {
  CheckEveryReadIsListed();
  std::vector<Cost> costs{{.name = "start-up", .cpu_ms = LeastCpuMs([&] { school.Reopen(); })}};
  school.service->part<AdminService>().set_token("admin");
  const SchoolYears::Class& one = school.classes.front();
  const Time term = school.clock.UnixTime() -
                    ((SchoolYears::kWeeksInATerm - 1) * SchoolYears::kWeek) - std::chrono::days(1);
  for (const ReadCall& read : ReadCalls()) {
    const Caller caller = read.who == Who::kOwner
                              ? Caller{.token = "admin"}
                              : school.As(read.who == Who::kPupil ? one.pupils[0] : one.teacher);
    const std::string request = fmt::format(
        fmt::runtime(read.request), "group: '" + one.group + "'", "room: '" + one.lesson + "'",
        "assignment: '" + one.assignment + "'", "tournament: '" + one.tournament + "'",
        "puzzle_set: '" + one.set + "'", fmt::format("since_unix_time_ms: {}", term.count()));
    costs.push_back({std::string(read.call) + read.variant, read.is_whole, LeastCpuMs([&] {
                       std::string next = ReadPage(school, caller, read.call, request);
                       while (read.is_whole && !next.empty())
                         next = ReadPage(school, caller, read.call,
                                         fmt::format("{} page_token: '{}'", request, next));
                     })});
  }
  costs.push_back({"backup", true, LeastCpuMs([&] {
                     const TempFolder copies;
                     const auto made = BackUp(school.folder.path(), copies.path() / "copy.db");
                     if (!made) throw std::runtime_error(made.error());
                   })});
  return costs;
}

}  // namespace parlour::test
