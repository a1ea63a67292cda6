// Linked into a probed copy of a C or C++ solution; core/prober.hpp has the contract.
#include "probes.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifndef __wasm__
#include <signal.h>
#include <sys/time.h>
#endif

enum { kSampleMicroseconds = 200, kStepsBetweenLooks = 1 << 16 };

int tessera_edit;
volatile int tessera_line;
volatile long long tessera_counts[tessera_most_lines];

static long long spent[tessera_most_lines];
static long long steps, most_steps, milliseconds;
static int notes;

// It allocates nothing, since it may interrupt malloc.
static void note(const char* format, long long a, long long b, long long c) {
  char line[96];
  const int length = snprintf(line, sizeof line, format, a, b, c);
  if (write(notes, line, (size_t)length) != length) _exit(1);
}

static void note_lines(void) {
  for (int line = 1; line < tessera_most_lines && tessera_edit < 0; ++line) {
    if (tessera_counts[line] + spent[line] > 0)
      note("ran\t%lld\t%lld\t%lld\n", line, tessera_counts[line], spent[line]);
  }
  note("steps\t%lld\n", steps, 0, 0);
}

static void end_early(void) {
  note("cut\n", 0, 0, 0);
  note_lines();
  _exit(1);
}

static void after(long long microseconds) {
  static int is_late;
  if (microseconds > 1000 * milliseconds) end_early();
  if (is_late || microseconds < 500 * milliseconds) return;
  is_late = 1;
  for (int line = 0; line < tessera_most_lines; ++line) tessera_counts[line] = 0;
}

#ifdef __wasm__
// There are no signals here, so the probes watch the clock, and no line is timed.
static void look(void) {
  static long long start;
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  const long long now = time.tv_sec * 1000000LL + time.tv_nsec / 1000;
  if (start == 0) start = now;
  after(now - start);
}
#else
static void sample(int number) {
  static long long total;
  (void)number;
  spent[tessera_line] += kSampleMicroseconds;
  after(total += kSampleMicroseconds);
}
#endif

void tessera_at(int line) {
  ++tessera_counts[line];
  if (++steps > most_steps) end_early();
#ifdef __wasm__
  if (milliseconds > 0 && steps % kStepsBetweenLooks == 0) look();
#endif
}

// Before the solution's own variables are set, since an edit may be in their values.
__attribute__((constructor(101))) static void start(void) {
  static char text[4096];
  snprintf(text, sizeof text, "%s/notes", getenv("TESSERA_RUN"));
  notes = open(text, O_WRONLY | O_APPEND);
  snprintf(text, sizeof text, "%s/probe", getenv("TESSERA_RUN"));
  if (read(open(text, O_RDONLY), text, 64) <= 0 ||
      sscanf(text, "%d %lld %lld", &tessera_edit, &most_steps, &milliseconds) != 3)
    _exit(1);
  atexit(note_lines);
#ifndef __wasm__
  if (milliseconds == 0) return;
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = sample, .sa_flags = SA_RESTART}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, kSampleMicroseconds}, {0, kSampleMicroseconds}},
            NULL);
#endif
}
