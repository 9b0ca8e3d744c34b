#include "server/config/options.h"

#include <cstdio>
#include <cstdlib>
#include <map>

#include "common/platform/folders.h"
#include "common/text/text.h"
#include "server/config/flags.h"
#include "server/config/key_pair.h"
#include "server/config/settings.h"

namespace parlour::config {
namespace {

constexpr int kWrongUsage = 2;

using Checked = Result<Ok, std::string>;

bool IsWithin(const std::filesystem::path& path, const std::filesystem::path& folder) {
  std::error_code ignored;
  const auto relative = std::filesystem::relative(std::filesystem::absolute(path),
                                                  std::filesystem::absolute(folder), ignored);
  return !relative.empty() && *relative.begin() != "..";
}

// Applies the file, then variables, then flags, so that a bad value is reported even if a later
// source overrides it. CLI11's own reading of variables would ignore a bad value.
class Reader {
 public:
  Reader() {
    AddFlags(app_, parsed_);
    app_.allow_extras();
  }

  Result<ServerOptions, int> Read(int argc, char** argv) {
    try {
      const auto read = ReadSources(argc, argv);
      if (read) return parsed_.options;
      fmt::print(stderr, "parlour-server: {}\n", read.error());
    } catch (const CLI::Success& help_or_version) {
      return app_.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
      fmt::print(stderr, "parlour-server: {}\n", CleanLine(error.what()));
    }
    return kWrongUsage;
  }

  Result<ServerOptions, std::string> Reread(int argc, char** argv) {
    try {
      PARLOUR_TRY(ReadSources(argc, argv));
      return parsed_.options;
    } catch (const CLI::ParseError& error) {
      return CleanLine(error.what());
    }
  }

 private:
  Checked ReadSources(int argc, char** argv) {
    app_.parse(argc, argv);  // For the name of the file.
    PARLOUR_TRY(CheckNothingIsLeftOver());
    const std::vector<std::string> known = OptionNames(/*settings_only=*/true);
    auto saved = parsed_.file.empty() ? Settings() : ReadFile(parsed_.file, known);
    PARLOUR_TRY(saved);
    for (const Setting& setting : *saved) {
      PARLOUR_TRY(Apply(WithResolvedPath(setting)));
      if (!CanReload(*app_.get_option("--" + setting.name)))
        parsed_.options.fixed_settings[setting.name] = setting.value;
    }
    for (const Setting& setting : ReadEnvironment(known, *saved, parsed_.options.warnings)) {
      PARLOUR_TRY(Apply(setting));
    }
    app_.parse(argc, argv);
    std::erase_if(origins_, [&](const auto& origin) { return app_.count(origin.first) > 0; });
    const auto whole = CheckTogether();
    return whole ? whole : WithOrigin(whole.error());
  }

  std::vector<std::string> OptionNames(bool settings_only) const {
    std::vector<std::string> names;
    for (const CLI::Option* option : app_.get_options()) {
      if (option->get_configurable() || !settings_only) names.push_back(option->get_single_name());
    }
    return names;
  }

  // CLI11's own error would quote every unused argument, such as the password after a misspelt
  // flag.
  Checked CheckNothingIsLeftOver() const {
    const std::vector<std::string> words = app_.remaining();
    if (words.empty()) return Ok{};
    if (!words.front().starts_with("--")) {
      return std::string(
          "An argument belongs to no option. Begin an option with --, put a value that has spaces "
          "in quotes, and see --help.");
    }
    const std::string name = words.front().substr(0, words.front().find_first_of("= ")).substr(2);
    return fmt::format("--{} is not an option.{} See --help.", Excerpt(name),
                       Suggestion(name, OptionNames(/*settings_only=*/false), "--"));
  }

  // A relative path in the config file is relative to that file's folder.
  Setting WithResolvedPath(Setting setting) const {
    const std::string type = app_.get_option("--" + setting.name)->get_type_name();
    if (type != "FILE" && type != "DIR") return setting;
    if (const auto home = platform::Home(); home && setting.value.starts_with("~/"))
      setting.value.replace(0, 1, home->string());
    setting.value = (std::filesystem::path(parsed_.file).parent_path() / setting.value).string();
    return setting;
  }

  Checked Apply(const Setting& setting) {
    const std::string flag = "--" + setting.name;
    origins_[flag] = setting.origin;
    try {
      CLI::Option* option = app_.get_option(flag);
      option->clear();
      option->add_result(setting.value)->run_callback();
    } catch (const CLI::ParseError& error) {
      return fmt::format("{}: {}", setting.origin, CleanLine(error.what()));
    }
    return Ok{};
  }

  Checked CheckTogether() {
    ServerOptions& options = parsed_.options;
    if (options.data.empty()) return std::string("--data must name a folder for the database.");
    if (!options.backups.folder.empty() && IsWithin(options.backups.folder, options.data)) {
      return std::string(
          "--backup-dir must be outside the data folder, so that a forgotten player leaves nothing "
          "there.");
    }
    if (options.tls_certificate.empty() != options.tls_key.empty()) {
      return std::string(options.tls_key.empty() ? "--tls-cert requires --tls-key."
                                                 : "--tls-key requires --tls-cert.");
    }
    if (!options.tls_key.empty()) {
      PARLOUR_TRY(CheckKeyPair(options.tls_certificate, options.tls_key));
    }
    const auto providers = alerts::ReadProviders(parsed_.alerts);
    PARLOUR_TRY(providers);
    options.providers = *providers;
    return Ok{};
  }

  // If the error begins with a flag, says which variable or line of the file set it.
  std::string WithOrigin(const std::string& error) const {
    const auto origin = origins_.find(error.substr(0, error.find(' ')));
    return origin == origins_.end() ? error : origin->second + ": " + error;
  }

  ParsedOptions parsed_;
  CLI::App app_{"Hosts Parlour's game rooms, for browsers and over gRPC.", "parlour-server"};
  std::map<std::string, std::string> origins_;  // By flag, for those that no flag gave.
};

}  // namespace
}  // namespace parlour::config

namespace parlour {

Result<ServerOptions, int> ReadOptions(int argc, char** argv) {
  return config::Reader().Read(argc, argv);
}

Result<ServerOptions, std::string> RereadOptions(int argc, char** argv) {
  return config::Reader().Reread(argc, argv);
}

}  // namespace parlour
