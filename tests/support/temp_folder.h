// A folder that lasts as long as a test needs it.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace parlour::test {

class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }

  // The environment that makes a program keep all its files here.
  std::map<std::string, std::string> AsHome() const;

 private:
  std::filesystem::path path_;
};

}  // namespace parlour::test
