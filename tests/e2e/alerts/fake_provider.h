// A fake of Twilio's Messages API on loopback, which checks requests against its documentation.
#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace parlour::test {

inline constexpr const char* kAccountSid = "AC0123456789abcdef0123456789abcdef";
inline constexpr const char* kAuthToken = "fake-token";
inline constexpr const char* kApiKey = "SK0123456789abcdef0123456789abcdef";
inline constexpr const char* kApiSecret = "fake-secret";

// A port on loopback that nothing was listening on a moment ago.
int FreePort();

class FakeProvider {
 public:
  // What to do in place of accepting a message.
  struct Fault {
    int status = 0;       // 0 to hang.
    std::string headers;  // Whole lines.
  };

  struct Request {
    std::map<std::string, std::string> form;
    int status = 0;  // The answer that it got.
    std::chrono::steady_clock::time_point at;
  };

  // Each fault is applied to one well-formed request, in order.
  explicit FakeProvider(const std::vector<Fault>& faults = {}, int port = 0);
  FakeProvider(const FakeProvider&) = delete;
  FakeProvider& operator=(const FakeProvider&) = delete;
  ~FakeProvider();

  std::string url() const;
  std::vector<Request> requests() const;

  // Waits for at least this many, or throws.
  std::vector<Request> Await(std::size_t count) const;

 private:
  struct Service;
  std::unique_ptr<Service> service_;
};

}  // namespace parlour::test
