// parlour-server: serving, and the commands that it runs instead.
#include "server/program.h"

#include <fmt/core.h>

#include <cstdio>
#include <exception>

#include "common/text/text.h"
#include "server/serve.h"
#include "server/store/backup.h"
#include "server/transport/grpc/grpc_log.h"
#include "server/transport/grpc/health_check.h"
#include "server/transport/listener/network.h"

namespace parlour {
namespace {

int CheckHealth(const ServerOptions& options) {
  if (options.listen.port == 0)
    return Fail("--health-check needs the real port in --listen, not 0.");
  const auto serving =
      AskHealth(FormatAddress(LocalConnectAddress(options.listen)), !options.tls_key.empty());
  if (!serving) return Fail(serving.error());
  fmt::print("SERVING\n");
  return 0;
}

std::string InWords(const BackupContents& contents) {
  return fmt::format("{}, {} and {}", Counted(contents.players, "player"),
                     Counted(contents.rooms, "room"), Counted(contents.matches, "match"));
}

int MakeBackup(const ServerOptions& options) {
  const auto copied = BackUp(options.data, options.backup);
  if (!copied) return Fail(copied.error());
  fmt::print("Backed up {} to {}, and verified the copy. It does not include the key file.\n",
             InWords(*copied), CleanLine(options.backup.string()));
  return 0;
}

int RestoreBackup(const ServerOptions& options) {
  const auto restored =
      Restore(options.data, options.restore, options.key_file, options.start_without_key);
  if (!restored) return Fail(restored.error());
  fmt::print("Restored {} to {}.\n", InWords(restored->contents), CleanLine(options.data.string()));
  if (!restored->previous.empty())
    fmt::print("The replaced database is in {}. Delete that folder once all is well.\n",
               CleanLine(restored->previous.string()));
  return 0;
}

int Run(const ServerOptions& options, const ReadSettings& reread) {
  log::Start(options.log_format, options.log_level);
  rpc::AdoptGrpcLog();
  for (const std::string& warning : options.warnings) log::Warning(warning);
  if (options.check_config) {
    fmt::print("The settings are valid.\n");
    return 0;
  }
  if (options.health_check) return CheckHealth(options);
  if (!options.backup.empty()) return MakeBackup(options);
  if (!options.restore.empty()) return RestoreBackup(options);
  return Serve(options, reread);
}

}  // namespace

int RunServerProgram(int argc, char** argv) {
  try {
    const auto options = ReadOptions(argc, argv);
    return options ? Run(*options, [=] { return RereadOptions(argc, argv); }) : options.error();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "parlour-server: %s\n", error.what());
    return 1;
  }
}

}  // namespace parlour
