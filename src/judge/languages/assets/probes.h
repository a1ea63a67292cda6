// Comes before a probed copy of a C or C++ solution; source/probes.hpp lists the names.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

enum { tessera_most_lines = 2048 };

extern int tessera_edit;
extern volatile int tessera_line;
extern volatile long long tessera_counts[tessera_most_lines];

void tessera_at(int line);

#ifdef __cplusplus
}
#endif

#define tessera_ignore (void)

// Two stores cost the program far less than a call, so its lines keep their shares of the time.
#ifdef TESSERA_SAMPLED
#define tessera_at(line) (void)(tessera_line = (line), tessera_counts[line] = 1)
#endif
