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
constexpr std::string_view kManual = "/docs/";
// A student's code runs in this worker, which may load nothing and connect to nothing.
constexpr std::string_view kPythonWorker = "python_worker.js";
constexpr const char* kPythonWorkerPolicy = "default-src 'none'; script-src 'wasm-unsafe-eval'";

std::string ContentType(const std::string& name) {
  static const std::map<std::string, std::string> kTypes = {
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"},
      {".woff2", "font/woff2"},
      {".png", "image/png"},
      {".wasm", "application/wasm"},
      {".zip", "application/zip"}};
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

// Empty if the path can name no file.
std::string FileNameOf(std::string path) {
  if (path.starts_with(kAssets)) return path.substr(kAssets.size());
  if (path.find('.') != std::string::npos) return "";
  if (path.ends_with('/')) path.pop_back();
  if (path == "/docs") return "docs-api.html";
  if (path == "/help") return "docs-playing.html";
  if (path.starts_with(kManual)) return fmt::format("docs-{}.html", path.substr(kManual.size()));
  return "index.html";
}

}  // namespace

Response ServeWebFile(const Request& request, const Settings& settings) {
  const std::string name = FileNameOf(request.path);
  if (name.find_first_of("/\\:") != std::string::npos) return NoSuchFile();
  Response response{.headers = {{"Content-Type", ContentType(name)}}};
  if (name == kPythonWorker) response.headers["Content-Security-Policy"] = kPythonWorkerPolicy;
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
  } else if (!file->gzipped.empty() && AcceptsGzip(request)) {
    response.headers["Content-Encoding"] = "gzip";
    response.built_in_body = file->gzipped;
  } else if (file->bytes.empty()) {
    return {.status = 406,
            .headers = {{"Content-Type", "text/plain"}},
            .body = "This file is sent only with Accept-Encoding: gzip.\n"};
  } else {
    response.built_in_body = file->bytes;
  }
  return response;
}

}  // namespace parlour::http
