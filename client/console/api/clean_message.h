// Makes a message from a server safe to show, whoever runs that server.
#pragma once

#include <google/protobuf/message.h>

namespace parlour::client {

// Passes every string field, at any depth, through CleanLine.
void CleanMessage(google::protobuf::Message& message);

}  // namespace parlour::client
