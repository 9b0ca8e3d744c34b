#include "server/transport/grpc/grpc_log.h"

#include <grpc/support/log.h>
#include <grpcpp/version_info.h>

#include <string_view>

#include "server/telemetry/log.h"

// From this version on, gRPC logs through Abseil.
#define PARLOUR_ABSEIL_LOG (GRPC_CPP_VERSION_MAJOR > 1 || GRPC_CPP_VERSION_MINOR >= 65)

#if PARLOUR_ABSEIL_LOG
#include <absl/log/globals.h>
#include <absl/log/initialize.h>
#include <absl/log/log_sink.h>
#include <absl/log/log_sink_registry.h>
#else
#include <google/protobuf/stubs/common.h>
#if GOOGLE_PROTOBUF_VERSION < 4'022'000
#include <google/protobuf/stubs/logging.h>
#endif
#endif

namespace parlour::rpc {
namespace {

// Failed TLS handshakes are logged only at debug level: anyone can cause them, as do health checks.
void Relay(bool is_error, std::string_view file, std::string_view message) {
  const bool matters = is_error && !file.ends_with("ssl_transport_security.cc");
  log::Write(matters ? log::Level::kError : log::Level::kDebug, message, {{"source", "grpc"}});
}

#if PARLOUR_ABSEIL_LOG
class RelaySink final : public absl::LogSink {
  void Send(const absl::LogEntry& entry) override {
    Relay(entry.log_severity() >= absl::LogSeverity::kError, entry.source_filename(),
          entry.text_message());
  }
};
#endif

}  // namespace

void AdoptGrpcLog() {
#if PARLOUR_ABSEIL_LOG
  absl::InitializeLog();
  absl::SetStderrThreshold(absl::LogSeverityAtLeast::kFatal);
  absl::AddLogSink(new RelaySink);
#else
  gpr_set_log_function([](gpr_log_func_args* line) {
    Relay(line->severity == GPR_LOG_SEVERITY_ERROR, line->file, line->message);
  });
#if GOOGLE_PROTOBUF_VERSION < 4'022'000
  // Protobuf complains of each request that holds bad UTF-8.
  google::protobuf::SetLogHandler([](google::protobuf::LogLevel level, const char* file,
                                     int /*line*/, const std::string& message) {
    Relay(level == google::protobuf::LOGLEVEL_FATAL, file, message);
  });
#endif
#endif
}

}  // namespace parlour::rpc
