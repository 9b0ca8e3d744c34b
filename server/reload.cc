#include "server/reload.h"

#include <algorithm>
#include <set>

namespace parlour {
namespace {

void WarnOfFixedSettings(const ServerOptions& before, const ServerOptions& after) {
  std::vector<std::pair<std::string, std::string>> changed;
  std::ranges::set_symmetric_difference(before.fixed_settings, after.fixed_settings,
                                        std::back_inserter(changed));
  std::set<std::string> names;
  for (const auto& [name, value] : changed) names.insert(name);
  if (before.tls_key.empty() != after.tls_key.empty()) names.insert("tls-cert");
  for (const std::string& name : names)
    log::Warning("A changed setting needs a restart.", {{"setting", name}});
}

void KeepOldSettings(std::string_view cause) {
  log::Error("The settings were not reloaded, and the old ones stay in force.", {{"cause", cause}});
}

}  // namespace

void Reload(const RunningServer& server, const Result<ServerOptions, std::string>& settings) {
  if (!settings) {
    KeepOldSettings(settings.error());
    return;
  }
  if (!server.started_with.tls_key.empty() && !settings->tls_key.empty()) {
    try {
      server.web.SetCertificate(settings->tls_certificate, settings->tls_key);
      server.grpc.SetCertificate(settings->tls_certificate, settings->tls_key);
    } catch (const std::runtime_error& error) {
      KeepOldSettings(error.what());
      return;
    }
  }
  server.service.Reconfigure(settings->limits, settings->password);
  server.outbox.SetDailyCap(settings->alerts_per_day);
  log::SetLevel(settings->log_level);
  WarnOfFixedSettings(server.started_with, *settings);
  log::Info("The settings were reloaded.");
}

}  // namespace parlour
