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
    std::vector<Entry> entries;
    while (entries.size() < count) {
      if (seeds_ == 0 && !parts_.generators.empty() &&
          (queue_.empty() || queue_[0].bytes > kSampleBytes))
        queue_generated(jobs);
      if (queue_.empty()) queue_.push_back({0, false, seeds_++});
      entries.push_back(queue_[0]);
      queue_.pop_front();
    }
    std::vector<Test> tests = made(entries, jobs);
    for (std::size_t i = 0; i < count; ++i) {
      if (!entries[i].is_fixed) distinct_.insert(fingerprint(tests[i].input));
    }
    return tests;
  }

  [[nodiscard]] Messages doubts() const {
    if (seeds_ == 0) return {};
    if (distinct_.size() < std::min(kRequiredInputs, seeds_))
      return {msg::generator_repeats(distinct_.size(), seeds_)};
    return why_unrepeatable();
  }

  [[nodiscard]] Messages why_unrepeatable() const {
    for (std::size_t i = 0; i < std::min(parts_.generators.size(), first_.size()); ++i) {
      if (fingerprint(setter_->generate(seed_, i)) != first_[i])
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

  void sort() {
    std::stable_sort(queue_.begin(), queue_.end(),
                     [](const Entry& a, const Entry& b) { return a.bytes < b.bytes; });
  }

  [[nodiscard]] std::vector<Test> made(const std::vector<Entry>& entries, int jobs) const {
    std::vector<Test> tests(entries.size());
    run_jobs(tests.size(), jobs, [&](std::size_t i, std::size_t /*worker*/) {
      tests[i].is_stored = entries[i].is_fixed;
      tests[i].input = entries[i].is_fixed ? setter_->fixed_input(entries[i].number)
                                           : setter_->generated_input(seed_, entries[i].number);
    });
    return tests;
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
      for (const Test& test : made(entries, jobs)) {
        if (!needs_more()) break;
        const bool is_new = distinct_.insert(first_.emplace_back(fingerprint(test.input))).second;
        if (is_new) queue_.push_back({test.input.size(), false, seeds_});
        repeats = is_new ? 0 : repeats + 1;
        ++seeds_;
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
  std::vector<std::uint64_t> first_;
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
          .why_unrepeatable = [order] { return order->why_unrepeatable(); }};
}

}  // namespace tessera::judge::folder
