#include "server/telemetry/metrics.h"

#include <prometheus/counter.h>
#include <prometheus/exposer.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>

#include <exception>
#include <utility>
#include <vector>

namespace parlour::metrics {
namespace {

using prometheus::Counter;
using prometheus::Gauge;
using prometheus::Histogram;

// Holds a reference to each metric, so that recording one needs no look-up by name.
struct Instruments {
  Gauge& NewGauge(const std::string& name, const std::string& help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }
  prometheus::Family<Counter>& NewCounters(const std::string& name, const std::string& help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  Histogram& NewLatency(const std::string& name, const std::string& help) {
    const Histogram::BucketBoundaries seconds{0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01,
                                              0.025,   0.05,   0.1,   0.25,   1,     5};
    return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, seconds);
  }

  prometheus::Registry registry;
  Gauge& players = NewGauge("parlour_players", "Players with an open stream.");
  Gauge& rooms = NewGauge("parlour_rooms", "Live rooms.");
  Gauge& damaged_rooms = NewGauge("parlour_damaged_rooms", "Live rooms set aside at the start.");
  Counter& broken_invariants =
      NewCounters("parlour_broken_invariants_total", "Changes dropped for breaking an invariant.")
          .Add({});
  Gauge& connections = NewGauge("parlour_connections", "Open connections that are served.");
  Gauge& connection_limit = NewGauge("parlour_max_connections", "The most that will be served.");
  Gauge& database_bytes =
      NewGauge("parlour_database_bytes", "The database with its write-ahead log.");
  Counter& moves = NewCounters("parlour_moves_total", "SubmitMove calls that succeeded.").Add({});
  Counter& watchers_cut_off =
      NewCounters("parlour_watchers_cut_off_total", "Streams cut for not being read.").Add({});
  prometheus::Family<Counter>& refusals =
      NewCounters("parlour_refusals_total", "Refused calls, by reason.");
  Histogram& move_latency =
      NewLatency("parlour_move_duration_seconds", "From taking up a move to having stored it.");
  Histogram& commit_latency =
      NewLatency("parlour_commit_duration_seconds", "One transaction, with its flush to disk.");
};

// Null while metrics are off. Never freed, so that no thread can outlive it.
Instruments* instruments = nullptr;

class Scrape final : public prometheus::Collectable {
 public:
  explicit Scrape(std::function<Readings()> read) : read_(std::move(read)) {}

  std::vector<prometheus::MetricFamily> Collect() const override {
    const Readings now = read_();
    instruments->connections.Set(now.connections);
    instruments->connection_limit.Set(now.connection_limit);
    instruments->database_bytes.Set(static_cast<double>(now.database_bytes));
    return instruments->registry.Collect();
  }

 private:
  std::function<Readings()> read_;
};

class HttpExporter final : public Exporter {
 public:
  // A short queue and time-out stop idle scrapers from using up descriptors that players need.
  HttpExporter(const std::string& address, std::function<Readings()> read)
      : scrape_(std::make_shared<Scrape>(std::move(read))),
        exposer_(std::vector<std::string>{"listening_ports", address, "num_threads", "2",
                                          "connection_queue", "2", "request_timeout_ms", "2000"}) {
    exposer_.RegisterCollectable(scrape_);
  }

  int port() const override { return exposer_.GetListeningPorts().front(); }

 private:
  std::shared_ptr<Scrape> scrape_;
  prometheus::Exposer exposer_;
};

}  // namespace

void Start() { instruments = new Instruments; }

bool Started() { return instruments != nullptr; }

Stopwatch::Stopwatch() {
  if (Started()) start_ = std::chrono::steady_clock::now();
}

double Stopwatch::Seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void AddPlayers(int change) {
  if (Started()) instruments->players.Increment(change);
}

void SetRooms(std::size_t rooms) {
  if (Started()) instruments->rooms.Set(static_cast<double>(rooms));
}

void CountMove(const Stopwatch& since_arrival) {
  if (!Started()) return;
  instruments->moves.Increment();
  instruments->move_latency.Observe(since_arrival.Seconds());
}

void CountCommit(const Stopwatch& since_begin) {
  if (Started()) instruments->commit_latency.Observe(since_begin.Seconds());
}

void CountRefusal(std::string_view reason) {
  if (Started()) instruments->refusals.Add({{"reason", std::string(reason)}}).Increment();
}

void SetDamagedRooms(int rooms) {
  if (Started()) instruments->damaged_rooms.Set(rooms);
}

void CountBrokenInvariant() {
  if (Started()) instruments->broken_invariants.Increment();
}

void CountWatcherCutOff() {
  if (Started()) instruments->watchers_cut_off.Increment();
}

Result<std::unique_ptr<Exporter>, std::string> Exporter::Open(const std::string& address,
                                                              std::function<Readings()> read) {
  try {
    return std::unique_ptr<Exporter>(std::make_unique<HttpExporter>(address, std::move(read)));
  } catch (const std::exception&) {  // It says only that CivetWeb did not start.
    return fmt::format("Cannot serve metrics on {}. Choose another address with --metrics-listen.",
                       address);
  }
}

}  // namespace parlour::metrics
