#include "judge/problems/folder/stream.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "base/threads.hpp"
#include "messages/problems.hpp"

namespace tessera::judge::folder {
namespace {

constexpr std::size_t kMostGeneratedInputs = 3000;
constexpr std::size_t kRequiredInputs = 30;
// The search for distinct inputs ends after so many seeds, or so many repeats in a row.
constexpr std::size_t kSeedsForRequiredInputs = 300;
constexpr std::size_t kRepeatsInARow = 60;
constexpr std::size_t kMostBadSeeds = 10;
constexpr std::size_t kSeedsABadOne = 4;
// A stored test as small as a sample runs before any generator is waited for.
constexpr std::size_t kSampleBytes = 1000;

class Order {
 public:
  Order(std::shared_ptr<const Setter> setter, std::uint64_t seed)
      : setter_(std::move(setter)), parts_(setter_->parts()), seed_(seed) {
    for (std::size_t i = 0; i < parts_.fixed.size(); ++i)
      queue_.push_back({parts_.fixed[i].bytes, true, i});
    sort();
  }

  std::vector<Test> take(std::size_t count, int jobs) {
    std::vector<Test> tests;
    while (tests.size() < count) {
      std::vector<Entry> entries;
      while (tests.size() + entries.size() < count) {
        if (seeds_ == 0 && !parts_.generators.empty() &&
            (queue_.empty() || queue_[0].bytes > kSampleBytes))
          queue_generated(jobs);
        if (queue_.empty()) queue_.push_back({0, false, seeds_++});
        entries.push_back(queue_[0]);
        queue_.pop_front();
      }
      for (Made& one : made(entries, jobs)) {
        if (is_faulty(one)) continue;
        if (!one.test.is_stored) distinct_.insert(fingerprint(one.test.input));
        tests.push_back(std::move(one.test));
      }
    }
    return tests;
  }

  [[nodiscard]] Messages doubts() const {
    if (parts_.reference.name.empty()) return {msg::samples_alone(parts_.fixed.size())};
    if (seeds_ == 0) return {};
    if (distinct_.size() < std::min(kRequiredInputs, seeds_ - faults_.size()))
      return {msg::generator_repeats(distinct_.size(), seeds_)};
    return why_unrepeatable();
  }

  [[nodiscard]] Messages remarks() const {
    if (faults_.empty()) return {};
    return {msg::seeds_passed_over(faults_.size(), faults_[0])};
  }

  [[nodiscard]] Messages why_unrepeatable() const {
    for (const auto& [number, known] : first_) {
      const std::size_t i = number % parts_.generators.size();
      if (remade(number) != known)
        return {parts_.terms.with_flag(
            msg::generator_ignores_seed(printable(parts_.generators[i].name)), msg::flag_save())};
    }
    return {};
  }

 private:
  struct Entry {
    std::size_t bytes = 0;
    bool is_fixed = false;
    std::size_t number = 0;
  };

  struct Made {
    Test test;
    std::optional<Message> fault;  // Of a generator: it failed, or its input is not legal.
  };

  // A few bad seeds are passed over, as on testcase.ac, and so is a rare fault of many seeds.
  bool is_faulty(const Made& one) {
    if (!one.fault) return false;
    faults_.push_back(*one.fault);
    if (faults_.size() > kMostBadSeeds && faults_.size() * kSeedsABadOne > seeds_)
      throw SetterError(faults_[0]);
    return true;
  }

  [[nodiscard]] std::optional<std::uint64_t> remade(std::size_t number) const {
    try {
      return fingerprint(setter_->generate(seed_, number));
    } catch (const SetterError&) {
      return std::nullopt;
    }
  }

  void sort() {
    std::stable_sort(queue_.begin(), queue_.end(),
                     [](const Entry& a, const Entry& b) { return a.bytes < b.bytes; });
  }

  [[nodiscard]] std::vector<Made> made(const std::vector<Entry>& entries, int jobs) const {
    std::vector<Made> all(entries.size());
    run_jobs(all.size(), jobs, [&](std::size_t i, std::size_t /*worker*/) {
      const auto [bytes, is_fixed, number] = entries[i];
      try {
        all[i].test = {
            "", is_fixed ? setter_->fixed_input(number) : setter_->generated_input(seed_, number),
            is_fixed};
      } catch (const SetterError& error) {
        if (is_fixed) throw;
        all[i].fault = error.message();
      }
    });
    return all;
  }

  // Only their sizes are kept. Seeds are counted one by one, so that `jobs` changes nothing.
  void queue_generated(int jobs) {
    std::size_t repeats = 0;
    const auto needs_more = [&] {
      return distinct_.size() < kRequiredInputs && seeds_ < kSeedsForRequiredInputs &&
             repeats < kRepeatsInARow;
    };
    while (needs_more()) {
      std::vector<Entry> entries(static_cast<std::size_t>(jobs));
      for (std::size_t i = 0; i < entries.size(); ++i) entries[i].number = seeds_ + i;
      for (const Made& one : made(entries, jobs)) {
        if (!needs_more()) break;
        const std::size_t number = seeds_++;
        if (is_faulty(one)) continue;
        const std::uint64_t known = fingerprint(one.test.input);
        if (first_.size() < parts_.generators.size()) first_.emplace(number, known);
        const bool is_new = distinct_.insert(known).second;
        if (is_new) queue_.push_back({one.test.input.size(), false, number});
        repeats = is_new ? 0 : repeats + 1;
      }
    }
    sort();
  }

  std::shared_ptr<const Setter> setter_;
  const Parts& parts_;
  std::uint64_t seed_;
  std::deque<Entry> queue_;
  std::size_t seeds_ = 0;  // That the generators have been given.
  // Fingerprints of generated inputs.
  std::set<std::uint64_t> distinct_;
  std::map<std::size_t, std::uint64_t> first_;
  Messages faults_;
};

}  // namespace

TestStream stream_of(const std::shared_ptr<const Setter>& setter, std::uint64_t seed) {
  const Parts& parts = setter->parts();
  const bool generates = !parts.generators.empty();
  const std::size_t suite = parts.fixed.size() + (generates ? kMostGeneratedInputs : 0);
  const auto order = std::make_shared<Order>(setter, seed);
  return {.take = [order](std::size_t count, int jobs) { return order->take(count, jobs); },
          .suite = suite,
          .required = parts.fixed.size() + (generates ? kRequiredInputs : 0),
          .seconds = parts.budget_seconds,
          .doubts = [order] { return order->doubts(); },
          .why_unrepeatable = [order] { return order->why_unrepeatable(); },
          .remarks = [order] { return order->remarks(); }};
}

}  // namespace tessera::judge::folder
