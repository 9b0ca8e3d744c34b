#include "client/console/commands/output_file.h"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "client/console/plain/printing.h"
#include "common/text/text.h"

namespace parlour::client {
namespace {

Refusal CannotWriteOutput(const std::string& file, int error) {
  return Refuse(reason::kStorageFailed, "{file} cannot be written: {cause}.",
                "file"_a = CleanLine(file), "cause"_a = std::strerror(error));
}

}  // namespace

Result<> CheckOutput(const std::string& file) {
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) return CannotWriteOutput(file, EISDIR);
  if (file.empty() || access(file.c_str(), W_OK) == 0) return Ok{};
  if (errno != ENOENT) return CannotWriteOutput(file, errno);
  const auto folder = (std::filesystem::path(".") / file).parent_path();
  if (access(folder.c_str(), W_OK | X_OK) != 0) return CannotWriteOutput(file, errno);
  return Ok{};
}

Result<> WriteOutput(const std::string& file, std::string_view text) {
  std::ofstream output(file, std::ios::binary);
  output << text;
  output.close();
  if (!output) return CannotWriteOutput(file, errno);
  return Ok{};
}

Exit ExportText(const std::string& file, const ApiResult<std::string>& text,
                std::string_view what) {
  if (!text) return PrintError(text.error().message);
  if (file.empty() || file == "-") {
    PrintText(*text);
    return Exit::kDone;
  }
  if (const auto written = WriteOutput(file, *text); !written)
    return PrintError(written.error().message);
  PrintLine(fmt::format("{} are in {}.", what, CleanLine(file)));
  return Exit::kDone;
}

}  // namespace parlour::client
