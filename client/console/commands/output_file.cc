#include "client/console/commands/output_file.h"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "client/console/plain/printing.h"
#include "common/platform/files.h"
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
  std::error_code error = file.empty() ? std::error_code() : platform::CheckWritable(file);
  if (error == std::errc::no_such_file_or_directory)
    error = platform::CheckWritable((std::filesystem::path(".") / file).parent_path());
  if (error) return CannotWriteOutput(file, error.default_error_condition().value());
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
