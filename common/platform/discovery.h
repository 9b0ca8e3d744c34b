// The datagrams of LAN discovery, and the variable that turns it off.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "parlour/v1/discovery.pb.h"

namespace parlour::platform {

inline constexpr std::size_t kLongestNonce = 16;
inline constexpr std::size_t kLargestDatagram = 65'535;
inline constexpr const char* kNoDiscoveryVariable = "PARLOUR_NO_DISCOVERY";

// Whether that variable is set to anything but "", 0, false, no or off. If so, no query is sent and
// none is answered.
bool DiscoveryIsOff();

// The query is padded, because a server never answers with more bytes than it received.
std::string WriteQuery(const std::string& nonce);
std::string WriteAnswer(const v1::DiscoveryAnswer& answer);

// Each gives nothing for a datagram that is malformed, or of the other kind.
std::optional<v1::DiscoveryQuery> ReadQuery(std::string_view datagram);
std::optional<v1::DiscoveryAnswer> ReadAnswer(std::string_view datagram);

}  // namespace parlour::platform
