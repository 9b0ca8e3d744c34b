#include "server/transport/http/web_files.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>

#include "common/text/text.h"
#include "server/transport/http/built_in_files.h"

namespace parlour::http {
namespace {

constexpr std::string_view kAssets = "/assets/";

std::string ContentType(const std::string& name) {
  static const std::map<std::string, std::string> kTypes = {
      {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},   {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"}, {".woff2", "font/woff2"}};
  const auto found = kTypes.find(std::filesystem::path(name).extension().string());
  return found == kTypes.end() ? "application/octet-stream" : found->second;
}

// A coding's own entry overrides that of "*", and a weight of 0 refuses it.
bool AcceptsGzip(const Request& request) {
  std::string header = Folded(request.Header("accept-encoding"));
  std::erase(header, ' ');
  std::map<std::string, bool> accepted;
  std::istringstream entries(header);
  for (std::string entry; std::getline(entries, entry, ',');) {
    const std::size_t weight = entry.find(";q=");
    accepted[entry.substr(0, weight)] =
        weight == std::string::npos ||
        entry.find_first_of("123456789", weight) != std::string::npos;
  }
  return accepted[accepted.contains("gzip") ? "gzip" : "*"];
}

Response NoSuchFile() {
  return {.status = 404,
          .headers = {{"Content-Type", "text/plain"}},
          .body = "There is no such file.\n"};
}

Response FromFolder(const std::filesystem::path& file, Response response) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return NoSuchFile();
  std::ifstream input(file, std::ios::binary);
  response.body.assign(std::istreambuf_iterator(input), {});
  return response;
}

}  // namespace

Response ServeWebFile(const Request& request, const Settings& settings) {
  const bool asset = request.path.starts_with(kAssets);
  const std::string name = asset ? request.path.substr(kAssets.size()) : "index.html";
  if ((asset ? name.find_first_of("/\\:") : request.path.find('.')) != std::string::npos)
    return NoSuchFile();
  Response response{.headers = {{"Content-Type", ContentType(name)}}};
  if (!settings.web_folder.empty()) return FromFolder(settings.web_folder / name, response);

  const auto files = BuiltInWebFiles();
  const auto file = std::ranges::find(files, name, &WebFile::name);
  if (file == files.end()) return NoSuchFile();
  // The browser checks the ETag at each visit, so an upgraded server's files are used at once.
  response.headers.insert({{"ETag", fmt::format("W/\"{}\"", file->etag)},
                           {"Cache-Control", "no-cache"},
                           {"Vary", "Accept-Encoding"}});
  if (request.Header("if-none-match").find(file->etag) != std::string::npos) {
    response.status = 304;
  } else if (AcceptsGzip(request)) {
    response.headers["Content-Encoding"] = "gzip";
    response.body = file->gzipped;
  } else {
    response.body = file->bytes;
  }
  return response;
}

}  // namespace parlour::http
