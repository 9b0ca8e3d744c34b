// parlour-school: how the cost of reading, and of forgetting a pupil, grows with what is stored.
#include <absl/synchronization/mutex.h>

#include "common/text/text.h"
#include "parlour/v1/admin_service.grpc.pb.h"
#include "tests/bench/load/load_generator.h"
#include "tests/bench/load/meter.h"
#include "tests/bench/load/player_client.h"
#include "tests/bench/school/reads.h"
#include "tests/support/server.h"

namespace parlour::test {
namespace {

constexpr int kGrowth = 10;

double Megabytes(const SchoolYears& school) {
  return static_cast<double>(store::DatabaseBytes(school.folder.path())) / 1e6;
}

// A real server takes over the data. A quiet room plays alone, and then while the pupil is
// forgotten.
void MeasureForgetting(SchoolYears& school, const std::string& pupil, std::chrono::seconds alone) {
  constexpr int kQuietRate = 100;
  v1::ForgetAccountRequest request;
  request.set_player(school.IdOf(pupil));
  school.Close();
  {
    const Server server({"--data", school.folder.path().string(), "--history-days", "0"});
    load::LoadGenerator quiet(server.address(), {.rooms = 1, .seats = 4, .racing = true});
    quiet.Play(kQuietRate, alone);
    quiet.Finish();
    auto usual = quiet.TakeLatencies();

    const auto begun = load::Stopwatch::now();
    auto forgetting = std::async(std::launch::async, [&] {
      grpc::ClientContext context;
      context.AddMetadata("authorization", "Bearer " + store::AdminToken(school.folder.path()));
      v1::ForgetAccountResponse response;
      load::Check(v1::AdminService::NewStub(load::Connect(server.address()))
                      ->ForgetAccount(&context, request, &response));
      return std::chrono::duration<double>(load::Stopwatch::now() - begun).count();
    });
    do {
      quiet.Play(kQuietRate, std::chrono::seconds(1));
    } while (forgetting.wait_for(Time::zero()) != std::future_status::ready);
    quiet.Finish();
    auto beside = quiet.TakeLatencies();
    fmt::print(
        "forget database_mb={:.0f} seconds={:.1f} alone_ms_p99={:.2f} beside_ms_p99={:.2f} "
        "beside_ms_max={:.2f} ratio={:.1f}\n",
        Megabytes(school), forgetting.get(), load::Percentile(usual, 99),
        load::Percentile(beside, 99), std::ranges::max(beside),
        load::Percentile(beside, 99) / load::Percentile(usual, 99));
  }
  school.Reopen();
}

void Run(int classes, int weeks) {
  const std::chrono::seconds alone(std::min(weeks, 10));
  SchoolYears school(classes);
  const std::vector<std::string>& leavers = school.classes.back().pupils;
  school.AddWeeks(weeks);
  const std::vector<Cost> small = MeasureReads(school);
  MeasureForgetting(school, leavers.rbegin()[0], alone);
  school.AddWeeks((kGrowth - 1) * weeks);
  const std::vector<Cost> large = MeasureReads(school);
  MeasureForgetting(school, leavers.rbegin()[1], alone);
  for (std::size_t at = 0; at < small.size(); ++at) {
    fmt::print("{:24} {:5} cpu_ms={:.3f} then={:.3f} ratio={:.1f}\n", small[at].name,
               small[at].is_whole ? "whole" : "page", small[at].cpu_ms, large[at].cpu_ms,
               large[at].cpu_ms / small[at].cpu_ms);
  }
}

}  // namespace
}  // namespace parlour::test

int main(int argc, char** argv) {
  using parlour::test::SchoolYears;
  try {
    const int classes = argc > 1 ? parlour::ReadInt(argv[1]).value_or(0) : 35;
    const int weeks = argc > 2 ? parlour::ReadInt(argv[2]).value_or(0) : SchoolYears::kWeeksInAYear;
    if (classes < 1 || classes > 100 || weeks < 1 || weeks > 100)
      throw std::invalid_argument("Usage: parlour-school [CLASSES [WEEKS]], each from 1 to 100");
    absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
    parlour::test::Run(classes, weeks);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "parlour-school: %s\n", error.what());
    return 1;
  }
}
