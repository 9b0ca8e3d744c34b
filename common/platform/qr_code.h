// QR codes for a terminal.
#pragma once

#include <string>
#include <vector>

namespace parlour::platform {

// Rows of half blocks, with a margin. The light squares are the ones drawn, so the rows must be
// shown in white on black, unless they are `for_paper`.
std::vector<std::string> QrCodeRows(const std::string& text, bool for_paper = false);

// Prints the code in those colours, if standard output is a terminal.
void PrintQrCode(const std::string& text);

}  // namespace parlour::platform
