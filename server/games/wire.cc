#include "server/games/wire.h"

#include <google/protobuf/io/coded_stream.h>

#include <array>
#include <cstdint>

namespace parlour {

void AppendFields(const google::protobuf::MessageLite& message, std::string& bytes) {
  static_cast<void>(message.AppendToString(&bytes));  // Fails only past 2 GB.
}

void AppendMessageField(int number, std::initializer_list<std::string_view> pieces,
                        std::string& bytes) {
  using google::protobuf::io::CodedOutputStream;
  constexpr std::uint32_t kLengthDelimited = 2;
  std::size_t length = 0;
  for (const std::string_view piece : pieces) length += piece.size();
  std::array<std::uint8_t, 10> header{};
  std::uint8_t* end = CodedOutputStream::WriteTagToArray(
      (static_cast<std::uint32_t>(number) << 3U) | kLengthDelimited, header.data());
  end = CodedOutputStream::WriteVarint32ToArray(static_cast<std::uint32_t>(length), end);
  const auto header_size = static_cast<std::size_t>(end - header.data());
  bytes.reserve(bytes.size() + header_size + length);
  bytes.append(reinterpret_cast<const char*>(header.data()), header_size);
  for (const std::string_view piece : pieces) bytes += piece;
}

}  // namespace parlour
