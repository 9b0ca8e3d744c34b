// What only Linux has of the platform layer.
#include <gtest/gtest.h>

#include "common/platform/os/posix.h"

namespace parlour::platform {
namespace {

TEST(DataFolder, OnNfsOrSmbIsKnownToBeOnTheNetwork) {
  EXPECT_TRUE(IsNetworkFileSystem(0x6969));
  EXPECT_TRUE(IsNetworkFileSystem(0xFF534D42));
  EXPECT_FALSE(IsNetworkFileSystem(0xEF53));  // ext4
}

}  // namespace
}  // namespace parlour::platform
