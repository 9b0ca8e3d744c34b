// Serves the files of the web client.
#pragma once

#include <span>
#include <string_view>

#include "server/transport/http/message.h"
#include "server/transport/http/settings.h"

namespace parlour::http {

struct WebFile {
  std::string_view name;
  std::string_view etag;
  std::string_view bytes;
  std::string_view gzipped;
};

// The build generates this from client/web.
std::span<const WebFile> BuiltInWebFiles();

// /assets/NAME is that file. Any other path without a dot is index.html, which picks its own page.
Response ServeWebFile(const Request& request, const Settings& settings);

}  // namespace parlour::http
