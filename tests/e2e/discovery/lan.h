// Three computers on a bridge. The bridge is in a namespace too, so no packet can leave the test.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <optional>
#include <string>

#include "tests/support/console.h"
#include "tests/support/private_network.h"
#include "tests/support/skip.h"

namespace parlour::test {

inline constexpr const char* kBroadcast = "10.7.0.255";

class Lan : public testing::Test {
 protected:
  void SetUp() override {
    PARLOUR_SKIP_UNLESS(PrivateNetwork::CanBridge(), "This system allows no private bridge.");
    hub.emplace();
    computer1.emplace(*hub, "10.7.0.1/24");
    computer2.emplace(*hub, "10.7.0.2/24");
    computer3.emplace(*hub, "10.7.0.3/24");
  }

  // Returns once the server is ready.
  Process& Serve(const PrivateNetwork& computer, Words flags = {}) {
    const std::string data = computer.home().path() / std::to_string(processes_.size());
    flags.insert(flags.begin(), {Program("parlour-server"), "--data", data});
    Process& server = processes_.emplace_back(computer.Inside(flags));
    server.Expect("\nready\n");
    return server;
  }

  // `how` may ask for a terminal, or add environment variables.
  Process& Parlour(const PrivateNetwork& computer, Words words, const Launch& how = {}) {
    words.insert(words.begin(), {Program("parlour"), "--plain"});
    Launch launch = computer.Inside(words);
    launch.terminal = how.terminal;
    for (const auto& [name, value] : how.environment) launch.environment[name] = value;
    return processes_.emplace_back(launch);
  }

  // Runs `parlour` to its end, and gives what it printed.
  std::string Output(const PrivateNetwork& computer, const Words& words, int status,
                     const Launch& how = {}) {
    Process& console = Parlour(computer, words, how);
    console.CloseInput();
    EXPECT_EQ(console.Wait(), status) << console.output();
    return console.output();
  }

  // Ada makes a lock room at that computer's server, and stays in it. Gives its code.
  std::string MakeRoom(const PrivateNetwork& computer, Words flags = {}) {
    flags.insert(flags.begin(), {"--server", "127.0.0.1", "--name", "Ada", "host", "lock"});
    ada = &Parlour(computer, flags);
    return ada->LineAfter("Room ").substr(0, 4);
  }

  // A server that a console started stops by itself, once its players have gone.
  void AwaitLocalServerExit(const PrivateNetwork& computer) {
    processes_.clear();
    EXPECT_TRUE(Eventually([&] { return computer.Listeners().empty(); }));
  }

  std::optional<PrivateNetwork> hub;
  std::optional<PrivateNetwork> computer1;
  std::optional<PrivateNetwork> computer2;
  std::optional<PrivateNetwork> computer3;
  Process* ada = nullptr;

 private:
  std::deque<Process> processes_;
};

}  // namespace parlour::test
