#include "tests/e2e/alerts/fake_provider.h"

#include <fmt/core.h>

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/read.hpp>
#include <asio/read_until.hpp>
#include <asio/write.hpp>
#include <cstdint>
#include <deque>
#include <list>
#include <mutex>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "tests/support/process.h"

namespace parlour::test {
namespace {

using asio::ip::tcp;
using Form = std::map<std::string, std::string>;

// The account's id, a colon and its token, in Base64.
constexpr const char* kBasic = "Basic QUMwMTIzNDU2Nzg5YWJjZGVmMDEyMzQ1Njc4OWFiY2RlZjpmYWtlLXRva2Vu";

// The same for the API key and its secret.
constexpr const char* kKeyBasic =
    "Basic U0swMTIzNDU2Nzg5YWJjZGVmMDEyMzQ1Njc4OWFiY2RlZjpmYWtlLXNlY3JldA==";

std::string HeaderOf(const std::string& head, const std::string& name) {
  const auto line = head.find("\r\n" + name + ": ");
  if (line == std::string::npos) return "";
  const auto value = line + name.size() + 4;
  return head.substr(value, head.find('\r', value) - value);
}

Form ReadForm(const std::string& body) {
  Form form;
  std::istringstream fields(body);
  for (std::string name, escaped; std::getline(fields, name, '=');) {
    std::getline(fields, escaped, '&');
    std::string& value = form[name];
    for (std::size_t at = 0; at < escaped.size(); ++at) {
      if (escaped[at] == '%') {
        value += static_cast<char>(std::stoi(escaped.substr(at + 1, 2), nullptr, 16));
        at += 2;
      } else {
        value += escaped[at] == '+' ? ' ' : escaped[at];
      }
    }
  }
  return form;
}

int StatusOf(const std::string& head, Form form) {
  if (!head.starts_with(fmt::format("POST /2010-04-01/Accounts/{}/Messages.json ", kAccountSid))) {
    return 404;
  }
  if (const std::string given = HeaderOf(head, "Authorization");
      given != kBasic && given != kKeyBasic)
    return 401;
  const bool whole = HeaderOf(head, "Content-Type") == "application/x-www-form-urlencoded" &&
                     form["To"].starts_with('+') && !form["From"].empty() &&
                     !form["Body"].empty() && form["Body"].size() <= 1'600;
  return whole ? 201 : 400;
}

// An error body quotes the message, so that tests notice if the server logs error bodies.
std::string Answer(const FakeProvider::Fault& outcome, Form form) {
  nlohmann::json body{{"status", outcome.status},
                      {"code", 20'000 + outcome.status},
                      {"message", "Cannot send " + form["Body"] + " to " + form["To"]}};
  if (outcome.status == 201) {
    body = {{"sid", "SM" + std::string(32, '0')}, {"status", "queued"}, {"to", form["To"]}};
  }
  return fmt::format(
      "HTTP/1.1 {} -\r\nContent-Type: application/json\r\nContent-Length: {}\r\n{}\r\n{}",
      outcome.status, body.dump().size(), outcome.headers, body.dump());
}

}  // namespace

struct FakeProvider::Service {
  struct Call {
    tcp::socket socket;
    std::string bytes;
  };

  void Accept() {
    acceptor.async_accept([this](std::error_code error, tcp::socket socket) {
      if (!error) Read(calls.emplace_back(Call{std::move(socket)}));
      Accept();
    });
  }

  void Read(Call& call) {
    asio::async_read_until(call.socket, asio::dynamic_buffer(call.bytes), "\r\n\r\n",
                           [this, &call](std::error_code error, std::size_t length) {
                             if (!error) Serve(call, call.bytes.substr(0, length));
                           });
  }

  void Serve(Call& call, const std::string& head) {
    const std::size_t length = head.size() + std::stoul("0" + HeaderOf(head, "Content-Length"));
    std::error_code hung_up;
    asio::read(call.socket, asio::dynamic_buffer(call.bytes),
               asio::transfer_exactly(length - call.bytes.size()), hung_up);
    if (hung_up) return;
    const Form form = ReadForm(call.bytes.substr(head.size()));
    Fault outcome{StatusOf(head, form)};
    if (outcome.status == 201 && !faults.empty()) {
      outcome = faults.front();
      faults.pop_front();
    }
    const std::scoped_lock lock(mutex);
    requests.push_back({form, outcome.status, std::chrono::steady_clock::now()});
    if (outcome.status != 0) asio::write(call.socket, asio::buffer(Answer(outcome, form)), hung_up);
  }

  asio::io_context context;
  tcp::acceptor acceptor{context};
  std::list<Call> calls;
  std::deque<Fault> faults;
  std::mutex mutex;
  std::vector<Request> requests;
  std::thread thread;
};

int FreePort() {
  asio::io_context context;
  return tcp::acceptor(context, {asio::ip::address_v4::loopback(), 0}).local_endpoint().port();
}

FakeProvider::FakeProvider(const std::vector<Fault>& faults, int port)
    : service_(std::make_unique<Service>()) {
  service_->acceptor = tcp::acceptor(
      service_->context, {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
  service_->faults.assign(faults.begin(), faults.end());
  service_->Accept();
  service_->thread = std::thread([this] { service_->context.run(); });
}

FakeProvider::~FakeProvider() {
  service_->context.stop();
  service_->thread.join();
}

std::string FakeProvider::url() const {
  return fmt::format("http://127.0.0.1:{}", service_->acceptor.local_endpoint().port());
}

std::vector<FakeProvider::Request> FakeProvider::requests() const {
  const std::scoped_lock lock(service_->mutex);
  return service_->requests;
}

std::vector<FakeProvider::Request> FakeProvider::Await(std::size_t count) const {
  if (!Eventually([&] { return requests().size() >= count; })) {
    throw std::runtime_error(fmt::format("{} of {} requests came.", requests().size(), count));
  }
  return requests();
}

}  // namespace parlour::test
