#include "base/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

#include "base/error.hpp"
#include "messages/library.hpp"

namespace tessera {

void validate_threads(int threads) {
  if (threads < 0 || threads > kMaxThreads) {
    throw Error(msg::threads_outside_limit(threads, kMaxThreads));
  }
}

int resolve_threads(int threads) {
  if (threads > 0) return threads;
#ifdef __linux__
  // Unlike hardware_concurrency, this follows taskset and container CPU sets.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, kMaxThreads);
}

void move_to_another_core([[maybe_unused]] std::thread& helper) {
#ifdef __GLIBC__
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<std::size_t>(here), &others);
  if (pthread_setaffinity_np(helper.native_handle(), sizeof others, &others) == 0)
    pthread_setaffinity_np(helper.native_handle(), sizeof allowed, &allowed);
#endif
}

void run_jobs(std::size_t jobs, int threads,
              const std::function<void(std::size_t, std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto serve = [&](std::size_t worker) {
    try {
      for (std::size_t job = next++; job < jobs; job = next++) work(job, worker);
    } catch (...) {
      next = jobs;
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  const std::size_t workers = std::min(jobs, static_cast<std::size_t>(threads));
  std::vector<std::thread> helpers;
  helpers.reserve(workers);
  for (std::size_t worker = 1; worker < workers; ++worker) {
    try {
      move_to_another_core(helpers.emplace_back(serve, worker));
    } catch (const std::system_error&) {
      break;  // The threads that did start do all the jobs.
    }
  }
  serve(0);
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tessera
