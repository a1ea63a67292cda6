#pragma once

#include <cstddef>
#include <functional>
#include <thread>

namespace tessera {

inline constexpr int kMaxThreads = 1024;

// Throws InputError unless `threads` is from 0 to kMaxThreads.
void validate_threads(int threads);

// `threads`, or for 0 the cores that this process may use.
int resolve_threads(int threads);

// Linux often queues a new thread behind its busy parent until the next tick, milliseconds later.
// The helper stays free to run anywhere.
void move_to_another_core(std::thread& helper);

// Calls work(job, worker) for each job below `jobs`, in order of starting, on up to `threads`
// threads. The caller is worker 0. The first exception stops new jobs and is rethrown.
void run_jobs(std::size_t jobs, int threads,
              const std::function<void(std::size_t job, std::size_t worker)>& work);

}  // namespace tessera
