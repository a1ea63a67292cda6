#include "slide/round.hpp"

#include <exception>
#include <memory>
#include <new>
#include <system_error>
#include <thread>
#include <utility>

#include "base/threads.hpp"
#include "slide/job_pool.hpp"

namespace tessera::slide {
namespace {

// Paths seldom meet while every move merges several tiles, so a look in the table then pays only
// above a large subtree.
bool worth_a_lookup(int moves_left, int merges) { return moves_left >= (merges <= 1 ? 6 : 12); }

// From here on, a limit on moves seldom binds; see settle().
constexpr int kManyMoves = 40;

class Round {
 public:
  // Without `count_moves`, the search is that for unlimited moves, and gives up if a path is ever
  // about to pass the goal's.
  Round(const Search& search, const Goal& goal, bool count_moves)
      : search_(search), goal_(goal), count_moves_(count_moves) {}

  // True if every node was searched.
  bool run();

 private:
  class Worker;

  void serve(bool is_caller);
  void start_helpers();

  const Search& search_;
  Goal goal_;
  bool count_moves_;
  JobPool pool_;
  std::atomic<std::uint64_t> stack_bytes_ = 0;
  bool helpers_started_ = false;
  std::vector<std::thread> helpers_;
  std::exception_ptr failure_;
};

class Round::Worker {
 public:
  Worker(Round& round, bool is_caller)
      : round_(round), search_(round.search_), goal_(round.goal_), is_caller_(is_caller) {}

  void search(const Job& job) {
    prefix_ = job.path();
    const Node first = job.node();
    moves_before_ = static_cast<int>(prefix_.size()) + (first.last_move != 0 ? 1 : 0);
    depth_ = 0;
    bool going = open(first);
    while (going && depth_ > 0) {
      Branch& branch = stack_[depth_ - 1]->branch;
      if (branch.has_children()) {
        going = open(branch.take_child());
      } else {
        --depth_;
      }
    }
    report();
    if (!going) round_.pool_.abandon();
  }

 private:
  struct Frame {
    Branch branch;
    char last_move = 0;
  };

  // Makes the node's moves, and pushes it if it has children to search. False ends the round.
  bool open(const Node& node) {
    if (depth_ == stack_.size() && !add_frame()) return false;
    Frame& frame = *stack_[depth_];
    frame.last_move = node.last_move;
    const int moves_left = goal_.moves - moves_before_ - static_cast<int>(depth_) - 1;
    const Moved& moved = frame.branch.move(node);
    nodes_ += 2;
    if (moved.top_level >= goal_.level) {
      search_.scoreboard.offer(moved.top_level, path(depth_ + 1) + node.up);
      return false;
    }
    // With moves counted, the bound lets no node get this far without reaching the goal.
    if (moves_left == 0) return false;
    const int depth_left = round_.count_moves_ ? moves_left : kNoMoveLimit;
    frame.branch.list_children(node, goal_.level - depth_left);
    if (frame.branch.has_children() && (!worth_a_lookup(depth_left, node.tiles - moved.tiles) ||
                                        claim(frame.branch, depth_left))) {
      ++depth_;
    }
    if (nodes_ < search_.tuning.nodes_between_check_ins) return true;
    return check_in() && try_beams();
  }

  // A position need not be searched again with no more moves left than before. It is claimed on
  // entry, which also ends cycles: whoever claimed it finishes it, or the round proves nothing.
  bool claim(const Branch& branch, int moves_left) {
    if (!search_.table.claim(search_.root.kernel().fingerprint(branch.pair()), moves_left))
      return false;
    ++claims_;
    return true;
  }

  bool add_frame() {
    const std::size_t rows = search_.root.rows();
    round_.stack_bytes_ += sizeof(Frame) + 2 * rows * sizeof(Row);
    if (round_.stack_bytes_ > search_.max_stack_bytes) {
      search_.scoreboard.stop(SlideEnd::kMemoryLimit);
      return false;
    }
    stack_.push_back(std::make_unique<Frame>(Frame{Branch(search_.root.kernel(), rows)}));
    return true;
  }

  // The moves that lead to the position of the node in frame `frames - 1`.
  [[nodiscard]] std::string path(std::size_t frames) const {
    std::string moves = prefix_;
    for (std::size_t i = 0; i < frames; ++i) {
      if (stack_[i]->last_move != 0) moves += stack_[i]->last_move;
    }
    return moves;
  }

  void report() {
    search_.scoreboard.add_nodes(std::exchange(nodes_, 0));
    search_.table.note_claims(std::exchange(claims_, 0));
  }

  // Everything that is not searching. False ends the round.
  bool check_in() {
    report();
    // Without a limit on moves, only the table keeps the search from going round for ever.
    if (goal_.moves == kNoMoveLimit && search_.table.overrun()) {
      search_.scoreboard.stop(SlideEnd::kMemoryLimit);
    }
    if (is_caller_) round_.start_helpers();
    feed_others();
    return search_.scoreboard.keep_going() && !round_.pool_.abandoned();
  }

  // Gives away the shallowest children, whose subtrees are the largest. False if threads are still
  // waiting and nothing is left.
  bool feed_others() {
    for (std::size_t i = 0; round_.pool_.hungry();) {
      if (i == depth_) return false;
      if (stack_[i]->branch.has_children()) {
        round_.pool_.add(Job(stack_[i]->branch.take_child(), path(i + 1)));
      } else {
        ++i;
      }
    }
    return true;
  }

  bool try_beams() {
    if (!search_.tuning.beams) return true;
    search_.beam_search.run_if_due(goal_, [this] { return check_in() && feed_others(); });
    return !search_.scoreboard.meets(goal_);
  }

  Round& round_;
  const Search& search_;
  const Goal goal_;
  bool is_caller_;
  std::vector<std::unique_ptr<Frame>> stack_;
  std::size_t depth_ = 0;
  std::string prefix_;
  int moves_before_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t claims_ = 0;
};

void Round::serve(bool is_caller) {
  try {
    Worker worker(*this, is_caller);
    while (!pool_.done()) {
      if (const std::optional<Job> job = pool_.take()) {
        worker.search(*job);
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
  try {
    for (int i = resolve_threads(search_.threads); i > 1; --i) {
      helpers_.emplace_back([this] { serve(false); });
    }
  } catch (const std::system_error&) {
    return;  // The threads that did start do all the work.
  }
}

bool Round::run() {
  search_.table.start_round();
  for (const Node& node :
       search_.root.nodes({goal_.level, count_moves_ ? goal_.moves : kNoMoveLimit})) {
    pool_.add(Job(node, ""));
  }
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
  if (undecided() && goal.moves >= kManyMoves && Round(search, goal, false).run()) {
    return Verdict::kImpossible;
  }
  if (undecided() && goal.moves == kNoMoveLimit) scoreboard.stop(SlideEnd::kMemoryLimit);
  if (undecided() && Round(search, goal, true).run()) return Verdict::kImpossible;
  return scoreboard.meets(goal) ? Verdict::kReached : Verdict::kStopped;
}

}  // namespace tessera::slide
