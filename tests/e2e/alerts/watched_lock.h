// The real server, where Ada has set a lock and asked for alerts, and Bob has one attempt at a
// time.
#pragma once

#include <grpcpp/grpcpp.h>

#include <regex>
#include <stdexcept>
#include <string>
#include <vector>

#include "parlour/v1/player_service.grpc.pb.h"
#include "parlour/v1/room_service.grpc.pb.h"
#include "tests/e2e/alerts/fake_provider.h"
#include "tests/support/server.h"
#include "tests/support/service/text_proto.h"

namespace parlour::test {

using Flags = std::vector<std::string>;

inline constexpr const char* kAdasPhone = "phone: '+44 7700 900123'";
inline constexpr const char* kAdasTopic = "topic: 'adas-lock'";

// Its characters would break a form or JSON if they were not escaped.
inline constexpr const char* kBobsName = "Bob&To=1+%41 \"Zoë\"";

inline Flags SmsFlags(const std::string& url, Flags more = {}) {
  more.insert(more.end(), {"--twilio-url", url, "--twilio-account-sid", kAccountSid,
                           "--twilio-auth-token", kAuthToken, "--twilio-from", "+44 7700 900000",
                           "--sms-prefix", "+1202", "--sms-prefix", "0044 7"});
  return more;
}

inline std::string WithoutKey(const std::string& alert) {
  return std::regex_replace(alert, std::regex("#[A-Z]{4}[0-9a-f]{20}$"), "#KEY");
}

// A call that is refused throws.
class WatchedLock {
 public:
  WatchedLock(const Flags& flags, const std::string& destination) : server(flags) {
    using Players = v1::PlayerService::Stub;
    ada_ = Call(&Players::CreatePlayer, "none", "name: 'Ada'").token();
    bob_ = Call(&Players::CreatePlayer, "none", fmt::format("name: '{}'", kBobsName)).token();
    code_ = Call(&Rooms::CreateRoom, ada_, "config { lock { digits: 6 attempt_limit: 1 } }")
                .room()
                .code();
    Call(&Rooms::JoinRoom, bob_, InRoom(""));
    Call(&Rooms::StartMatch, ada_, InRoom(""));
    SendAlertsTo(destination);
    Move(ada_, "choose { digits: [7,3,9,5,8,6] }");
  }

  void SendAlertsTo(const std::string& destination) {
    Call(&Rooms::SetAlerts, ada_, InRoom("destination {" + destination + "}"));
  }

  // Each of these raises one alert, and returns the text that it should have.
  std::string RunOut() {
    Attempt("0,0,0,0,0,0");
    Move(ada_, "allow { attempts: 1 }");
    return fmt::format(
        "Parlour room {0}: {1} ran out of attempts at your lock after {2}. To allow more, run: "
        "parlour allow {0} or open http://{3}/allow#KEY",
        code_, kBobsName, Attempts(), server.address());
  }
  void Freeze() { Attempt("0,0,0,0,0,0"); }
  void AllowByLink(const std::string& key) {
    Call(&Rooms::AllowByLink, "none", "key: '" + key + "'");
  }
  std::string Open() {
    Attempt("7,3,9,5,8,6");
    return fmt::format("Parlour room {}: {} opened your lock after {}.", code_, kBobsName,
                       Attempts());
  }

  void AwaitLog(const std::string& text) { server.process().Expect(text); }

  Server server;

 private:
  using Rooms = v1::RoomService::Stub;

  template <typename Stub, typename Request, typename Response>
  Response Call(grpc::Status (Stub::*method)(grpc::ClientContext*, const Request&, Response*),
                const std::string& token, const std::string& request) {
    grpc::ChannelArguments direct;
    direct.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
    direct.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);  // The server may have restarted.
    Stub stub(
        grpc::CreateCustomChannel(server.address(), grpc::InsecureChannelCredentials(), direct));
    grpc::ClientContext context;
    context.AddMetadata("authorization", "Bearer " + token);
    Response response;
    const grpc::Status status = (stub.*method)(&context, Parse<Request>(request), &response);
    if (!status.ok()) throw std::runtime_error(status.error_message());
    return response;
  }

  std::string InRoom(const std::string& rest) const { return "room: '" + code_ + "' " + rest; }
  std::string Attempts() const {
    return fmt::format("{} attempt{}", attempts_, attempts_ == 1 ? "" : "s");
  }
  void Move(const std::string& token, const std::string& move) {
    Call(&Rooms::SubmitMove, token, InRoom("lock {" + move + "}"));
  }
  void Attempt(const std::string& digits) {
    Move(bob_, "attempt { digits: [" + digits + "] }");
    ++attempts_;
  }

  std::string ada_;
  std::string bob_;
  std::string code_;
  int attempts_ = 0;
};

}  // namespace parlour::test
