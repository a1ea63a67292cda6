#include "slide/round.hpp"

#include <algorithm>
#include <exception>
#include <memory>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include "base/threads.hpp"
#include "slide/job_pool.hpp"
#include "slide/walk.hpp"

namespace tessera::slide {
namespace {

// From here on, a limit on moves seldom binds; see settle().
constexpr int kManyMoves = 40;

// A frontier holds up to three full batches and three unfilled ones for each move.
constexpr std::uint64_t kBatchesAMove = 6;

class Round {
 public:
  Round(const Search& search, const Question& question) : search_(search), question_(question) {}

  // True if every node was searched.
  bool run();

 private:
  class Worker;

  void serve(bool is_caller);
  void start_helpers();

  const Search& search_;
  Question question_;
  JobPool pool_;
  std::atomic<std::uint64_t> frontier_bytes_ = 0;
  bool helpers_started_ = false;
  std::vector<std::thread> helpers_;
  std::exception_ptr failure_;
};

class Round::Worker {
 public:
  Worker(Round& round, bool is_caller)
      : round_(round),
        search_(round.search_),
        goal_(round.question_.goal),
        is_caller_(is_caller),
        walk_(search_.root, search_.scoreboard, search_.table, round.question_) {}

  void search(Job job) {
    walk_.frontier().add(std::move(job));
    Walk::State state = Walk::State::kGoing;
    while (state == Walk::State::kGoing) {
      state = walk_.advance(search_.tuning.nodes_between_check_ins);
      if (state == Walk::State::kGoing && !(check_in() && do_side_work())) break;
    }
    if (state != Walk::State::kExhausted) round_.pool_.abandon();
  }

 private:
  // Everything that is not searching. False ends the round.
  bool check_in() {
    const std::uint64_t bytes = walk_.frontier().bytes();
    if (bytes != reported_bytes_)
      round_.frontier_bytes_ += bytes - std::exchange(reported_bytes_, bytes);
    // Without a limit on moves, only the table keeps the search from going round for ever.
    if (round_.frontier_bytes_ > search_.max_frontier_bytes ||
        (goal_.moves == kNoMoveLimit && search_.table.overrun())) {
      search_.scoreboard.stop(SlideEnd::kMemoryLimit);
    }
    if (is_caller_) round_.start_helpers();
    feed_others();
    return search_.scoreboard.keep_going() && !round_.pool_.abandoned();
  }

  // False if threads are still waiting and nothing is left to give.
  bool feed_others() {
    while (round_.pool_.hungry()) {
      Job job = walk_.frontier().give_away();
      if (!job) return false;
      round_.pool_.add(std::move(job));
    }
    return true;
  }

  bool do_side_work() {
    if (!search_.tuning.beams) return true;
    search_.beam_search.run_if_due(goal_, [this] { return check_in() && feed_others(); });
    return !search_.scoreboard.meets(goal_);
  }

  Round& round_;
  const Search& search_;
  const Goal goal_;
  bool is_caller_;
  Walk walk_;
  std::uint64_t reported_bytes_ = 0;
};

void Round::serve(bool is_caller) {
  try {
    Worker worker(*this, is_caller);
    while (!pool_.done()) {
      if (Job job = pool_.take()) {
        worker.search(std::move(job));
        pool_.finish();
      }
      if (!pool_.done() && !search_.scoreboard.keep_going()) pool_.abandon();
    }
  } catch (const std::bad_alloc&) {
    search_.scoreboard.stop(SlideEnd::kMemoryLimit);
    pool_.abandon();
  } catch (...) {
    failure_ = std::current_exception();  // Only the caller's progress callback throws others.
    pool_.abandon();
  }
}

void Round::start_helpers() {
  if (helpers_started_ || search_.scoreboard.nodes() < search_.tuning.nodes_before_threads) return;
  helpers_started_ = true;
  // More threads than the memory has frontiers for would only end the search.
  const auto moves = static_cast<std::uint64_t>(std::min(question_.goal.moves, kManyMoves));
  const std::uint64_t affordable =
      search_.max_frontier_bytes / (moves * kBatchesAMove * search_.root.batch_bytes());
  const auto wanted = static_cast<std::uint64_t>(resolve_threads(search_.threads));
  try {
    for (std::uint64_t i = std::min(wanted, affordable); i > 1; --i) {
      move_to_another_core(helpers_.emplace_back([this] { serve(false); }));
    }
  } catch (const std::system_error&) {
    return;  // The threads that did start do all the work.
  }
}

bool Round::run() {
  search_.table.start_round();
  for (Job& job : search_.root.batches(question_.bounded())) pool_.add(std::move(job));
  serve(true);
  for (std::thread& helper : helpers_) helper.join();
  if (failure_) std::rethrow_exception(failure_);
  return !pool_.abandoned();
}

}  // namespace

Verdict settle(const Search& search, const Goal& goal) {
  Scoreboard& scoreboard = search.scoreboard;
  const auto undecided = [&] { return !scoreboard.meets(goal) && !scoreboard.stopped(); };
  if (search.tuning.beams)
    search.beam_search.run_if_due(goal, [&] { return scoreboard.keep_going(); });
  // Counting moves means searching a position again whenever a shorter way to it turns up. What
  // unlimited moves cannot make, fewer cannot, so with many moves that question comes first.
  if (undecided() && goal.moves >= kManyMoves && Round(search, {goal, false}).run()) {
    return Verdict::kImpossible;
  }
  if (undecided() && goal.moves == kNoMoveLimit) scoreboard.stop(SlideEnd::kMemoryLimit);
  if (undecided() && Round(search, {goal, true}).run()) return Verdict::kImpossible;
  return scoreboard.meets(goal) ? Verdict::kReached : Verdict::kStopped;
}

}  // namespace tessera::slide
