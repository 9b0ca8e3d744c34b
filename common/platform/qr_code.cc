#include "common/platform/qr_code.h"

#include <fmt/core.h>

#include <array>
#include <qrcodegen.hpp>

#include "common/platform/terminal.h"

namespace parlour::platform {

std::vector<std::string> QrCodeRows(const std::string& text, bool for_paper) {
  constexpr int kMargin = 1;
  constexpr std::array kByDarkHalves = {"█", "▄", "▀", " "};
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows;
  for (int y = -kMargin; y < code.getSize() + kMargin; y += 2) {
    std::string& row = rows.emplace_back();
    for (int x = -kMargin; x < code.getSize() + kMargin; ++x) {
      row += kByDarkHalves[(code.getModule(x, y) != for_paper ? 1 : 0) +
                           (code.getModule(x, y + 1) != for_paper ? 2 : 0)];
    }
  }
  return rows;
}

void PrintQrCode(const std::string& text) {
  if (!IsTerminal(Stream::kOutput)) return;
  for (const std::string& row : QrCodeRows(text)) fmt::print("  \033[97;40m{}\033[m\n", row);
}

}  // namespace parlour::platform
