#include "client/console/api/admin_client.h"

#include "client/console/api/files.h"
#include "client/console/api/local_server.h"
#include "client/console/api/own_server.h"
#include "common/text/text.h"

namespace parlour::client {

ApiResult<ApiClient> ConnectAsAdmin(std::optional<Endpoint> server, std::filesystem::path data) {
  if (!server) {
    const auto here = LocalEndpoints();
    const auto found = std::ranges::find_if(here, [&](const Endpoint& one) {
      std::error_code ignored;
      return one.own &&
             (data.empty() || std::filesystem::equivalent(data, OwnFolder(*one.own), ignored));
    });
    server = found != here.end() ? *found : here.front();
  }
  if (const auto own = IdentifyOwnServer(*server).own; data.empty())
    data = own ? OwnFolder(*own) : DataFolder();
  const auto token = ReadSmallFile(data / "admin.token");
  if (!token) {
    return Failure{.message = fmt::format("Cannot read {}: {}. Give the server's data folder with "
                                          "--data, as a user who may read it.",
                                          CleanLine((data / "admin.token").string()),
                                          token.error().message())};
  }
  ApiClient api(*server);
  api.UseAdminToken(CleanLine(*token));
  return api;
}

}  // namespace parlour::client
