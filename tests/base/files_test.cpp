#include "harness/base/files.hpp"

#include <gmock/gmock.h>

#include "harness/base/errors.hpp"
#include "harness/base/hash.hpp"

namespace banrye {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Files, WriteMakesFoldersAndLeavesNothingElse) {
  const TemporaryFolder folder;
  write_file(folder.path() / "a/b.in", "old");
  write_file(folder.path() / "a/b.in", "new");
  EXPECT_EQ(read_file(folder.path() / "a/b.in"), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path() / "a"), {}), 1);
}

TEST(Files, ReadRefusesPastTheLimitEvenWithoutAKnownSize) {
  EXPECT_THAT([] { read_file("/dev/zero", kMebibyte); },
              ThrowsMessage<UsageError>(HasSubstr("larger than the limit of 1 MiB")));
}

TEST(Files, AFullDiskIsAHarnessError) {
  EXPECT_THAT([] { write_file("/dev/full", "text"); },
              ThrowsMessage<HarnessError>(HasSubstr("No space left")));
}

TEST(Hash, IsSha256) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

}  // namespace
}  // namespace banrye
