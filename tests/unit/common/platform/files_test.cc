// Files and locks, on whichever system this runs.
#include "common/platform/files.h"

#include <gtest/gtest.h>

#include <fstream>

#include "tests/support/temp_folder.h"

namespace parlour::platform {
namespace {

std::string FirstWordOf(const std::filesystem::path& file) {
  std::string word;
  std::ifstream(file) >> word;
  return word;
}

TEST(PlatformFiles, AFileIsReplacedWholeInAFolderOfAnyName) {
  const test::TempFolder home;
  const auto folder = home.path() / "Zoë 李" / "Ωmega";
  ASSERT_FALSE(CreatePrivateFolders(folder));
  EXPECT_FALSE(IsOpenToOthers(folder));
  for (const char* text : {"first", "second"}) {
    ASSERT_FALSE(WriteFileAtomically(folder / "é.txt", text));
    EXPECT_EQ(FirstWordOf(folder / "é.txt"), text);
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
  EXPECT_EQ(CreatePrivateFile(folder / "é.txt"), std::errc::file_exists);
  EXPECT_EQ(CheckWritable(folder / "absent"), std::errc::no_such_file_or_directory);
}

TEST(PlatformFiles, APathIsMadeFromUtf8) {
  EXPECT_TRUE(std::filesystem::path("Zoë 李 𝒜!").u32string() == U"Zoë 李 𝒜!");
}

TEST(PlatformFiles, AFileOrAFolderHasOneLockAtATime) {
  const test::TempFolder home;
  for (const auto& path : {home.path(), home.path() / "file.lock"}) {
    {
      const FileLock first(path);
      EXPECT_FALSE(first.error());
      EXPECT_TRUE(FileLock(path).held_elsewhere());
    }
    EXPECT_FALSE(FileLock(path).error());
  }
}

TEST(PlatformFiles, AScratchFileGoesWithItsOwner) {
  std::filesystem::path path;
  {
    const ScratchFile file;
    path = file.path();
    for (const char* text : {"first", "second"}) {
      file.Write(text);
      EXPECT_EQ(FirstWordOf(path), text);
    }
  }
  EXPECT_FALSE(std::filesystem::exists(path));
}

}  // namespace
}  // namespace parlour::platform
