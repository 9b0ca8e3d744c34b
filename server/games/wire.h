// Joins serialised Protobuf fields, so that what is shared need be serialised only once.
#pragma once

#include <google/protobuf/message_lite.h>

#include <initializer_list>
#include <string>
#include <string_view>

namespace parlour {

// Appends the fields that are set in the message.
void AppendFields(const google::protobuf::MessageLite& message, std::string& bytes);

// Appends one message-typed field, whose own serialised fields are the pieces. Writing the field
// once for each piece would be simpler, but not every Protobuf library merges those.
void AppendMessageField(int number, std::initializer_list<std::string_view> pieces,
                        std::string& bytes);

}  // namespace parlour
