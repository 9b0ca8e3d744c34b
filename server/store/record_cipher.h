// Encrypts what must not be readable from the database alone, with a key kept in another file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace parlour::store {

class RecordCipher {
 public:
  // Reads the key, or makes one if the file is absent. Throws if it holds something else.
  explicit RecordCipher(const std::filesystem::path& key_file);

  // `context` is authenticated but not stored, and the same must be passed to Open.
  std::string Seal(std::string plain, std::string_view context) const;

  // False if the bytes are damaged, or were sealed with another key or context.
  bool Open(std::string_view sealed, std::string_view context, std::string& plain) const;

  // A hash that only a holder of the key can make, for a code that is short enough to search for.
  std::string Digest(std::string_view code) const;

 private:
  std::string key_;
};

}  // namespace parlour::store
