#include <gtest/gtest.h>

#include "probes/system/file_system.h"
#include "tests/support/sandbox.h"

namespace cudavet::test {
namespace {

using namespace std::string_literals;

std::string text_of_file(const std::string& bytes) {
  const Sandbox box;
  std::string content;
  read_text_stream(box.write("file", bytes), [&](std::string_view piece) { content += piece; });
  return content;
}

TEST(TextStream, EachEncodingGivesUtf8) {
  EXPECT_EQ(text_of_file("\xff\xfe"
                         "a\0\xe9\0\x3d\xd8\x00\xde\x00\xdcz\0"s),
            "a\u00e9\U0001F600z");
  EXPECT_EQ(text_of_file("\0t\0o\0r\0c\0h"s), "torch");
  EXPECT_EQ(text_of_file("\xff\xfe\0\0j\0\0\0"s), "j");
  EXPECT_EQ(text_of_file("\xef\xbb\xbfplain"), "plain");
}

TEST(TextStream, ShortFilesAndStrayBytesLoseNothing) {
  for (const std::string& bytes : {""s, "a"s, "ab"s, "jax"s, "\xe9tat\0 \x93x\xff"s})
    EXPECT_EQ(text_of_file(bytes), bytes);
  for (const char* mark : {"\xff\xfe", "\xfe\xff", "\xef\xbb\xbf"})
    EXPECT_EQ(text_of_file(mark), "");
}

TEST(TextStream, ACharacterMayStraddleTwoReads) {
  std::string bytes = "\xff\xfe";
  std::string expected;
  for (int i = 0; i < 200'000; ++i) {
    bytes += "\x3d\xd8\x00\xde"s;
    expected += "\U0001F600";
  }
  EXPECT_TRUE(text_of_file(bytes) == expected);
}

}  // namespace
}  // namespace cudavet::test
