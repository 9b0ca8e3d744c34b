// The files of the web client, which the build generates from client/web.
#pragma once

#include <span>
#include <string_view>

namespace parlour::http {

// A file that is compressed already has only `bytes`, and a very large one only `gzipped`.
struct WebFile {
  std::string_view name;
  std::string_view etag;
  std::string_view bytes;
  std::string_view gzipped;
};

std::span<const WebFile> BuiltInWebFiles();

}  // namespace parlour::http
