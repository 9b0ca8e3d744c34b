// Seals what must not be readable from the database alone, under a key kept in another file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace parlour::store {

class RecordCipher {
 public:
  // Reads the key, or makes one if the file is absent. Throws if it holds something else.
  explicit RecordCipher(const std::filesystem::path& key_file);

  // `place` says where the bytes belong, and must be the same when they are opened.
  std::string Seal(std::string plain, std::string_view place) const;

  // False if the bytes were sealed under another key.
  bool Open(std::string_view sealed, std::string_view place, std::string& plain) const;

 private:
  std::string key_;
};

}  // namespace parlour::store
