#include "server/telemetry/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <memory>
#include <string>
#include <utility>

#include "common/text/text.h"

namespace parlour::log {
namespace {

struct Output {
  Format format;
  spdlog::logger logger{"parlour", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
};

// Not freed at the end, since gRPC's threads may still write while the process exits.
Output* output = nullptr;

spdlog::level::level_enum InSpdlog(Level level) {
  constexpr std::array kLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                               spdlog::level::err};
  return kLevels.at(static_cast<std::size_t>(level));
}

// CleanLine gives valid UTF-8 without control characters, so only " and \ need escaping.
std::string Written(std::string_view text, Format format) {
  std::string clean = CleanLine(text);
  if (format == Format::kText && !clean.empty() &&
      clean.find_first_of(" =\"\\") == std::string::npos) {
    return clean;
  }
  std::string quoted = "\"";
  for (const char letter : clean) {
    if (letter == '"' || letter == '\\') quoted += '\\';
    quoted += letter;
  }
  return quoted + '"';
}

std::string Written(const Field& field, Format format) {
  const auto* text = std::get_if<std::string_view>(&field.value);
  const std::string value =
      text ? Written(*text, format) : std::to_string(std::get<std::int64_t>(field.value));
  return format == Format::kJson ? fmt::format(",\"{}\":{}", field.name, value)
                                 : fmt::format(" {}={}", field.name, value);
}

}  // namespace

void Start(Format format, Level least) {
  delete std::exchange(output, new Output{format});
  output->logger.set_level(InSpdlog(least));
  output->logger.set_pattern(format == Format::kJson
                                 ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l"%v})"
                                 : "time=%Y-%m-%dT%H:%M:%S.%eZ level=%l%v",
                             spdlog::pattern_time_type::utc);
}

void SetLevel(Level least) { output->logger.set_level(InSpdlog(least)); }

void Write(Level level, std::string_view message, Fields fields) {
  if (output == nullptr || !output->logger.should_log(InSpdlog(level))) return;
  std::string line = Written({"msg", message}, output->format);
  for (const Field& field : fields) line += Written(field, output->format);
  output->logger.log(InSpdlog(level), spdlog::string_view_t(line));
}

}  // namespace parlour::log
