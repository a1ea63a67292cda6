// Linked into a C or C++ solution, in place of the C library's functions. The files that it shares
// with the judge are in the folder that TESSERA_RUN names.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int open_shared(const char* name, int flags) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("TESSERA_RUN"), name);
  return open(path, flags, 0600);
}

// Sends the solution's own files to the test's input or output.
static int open_for_solution(const char* path, const char* mode) {
  const int reads = mode[0] == 'r';
  if (strncmp(path, "/dev/", 5) == 0) return open(path, reads ? O_RDONLY : O_WRONLY | O_APPEND);
  close(open_shared(reads ? "read-a-file" : "wrote-a-file", O_WRONLY | O_CREAT));
  return reads ? open_shared("input", O_RDONLY)
               : open_shared("file-output", O_WRONLY | O_CREAT | O_APPEND);
}

FILE* fopen(const char* path, const char* mode) {
  return fdopen(open_for_solution(path, mode), mode[0] == 'r' ? "r" : "a");
}

// What std::fstream calls.
FILE* fopen64(const char* path, const char* mode) { return fopen(path, mode); }

FILE* freopen(const char* path, const char* mode, FILE* stream) {
  if (path == NULL || stream == stderr) return stream;
  const int descriptor = open_for_solution(path, mode);
  dup2(descriptor, fileno(stream));
  close(descriptor);
  return stream;
}

int tessera_leave_result(long long result) {
  return dprintf(open_shared("result", O_WRONLY | O_CREAT), "%lld", result) > 0 ? 0 : 1;
}

// system("pause") and system("cls") mean nothing to a judge.
int system(const char* command) {
  (void)command;
  return 0;
}
