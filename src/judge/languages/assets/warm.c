// The warm runtime, which is part of the shim: before the solution's own code starts, it forks once
// for each request. hosts/machine/warm_runtime.hpp has the protocol.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static int open_pipe(const char* name, int flags) {
  static char path[4096];  // Not on the stack, where the solution would find it as garbage.
  snprintf(path, sizeof path, "%s%s", getenv("TESSERA_WARM"), name);
  return open(path, flags);
}

// It returns only in a child.
__attribute__((constructor)) static void serve(void) {
  if (getenv("TESSERA_WARM") == NULL) return;
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // To see what a test leaves running.
  const int requests = open_pipe("requests", O_RDONLY);
  const int replies = open_pipe("replies", O_WRONLY);
  unsetenv("TESSERA_WARM");
  for (char request; read(requests, &request, 1) == 1;) {
    const pid_t child = fork();
    if (child == 0) {
      close(requests);
      close(replies);
      return;
    }
    int status = 1;
    struct rusage usage = {0};
    const int is_clean =
        child > 0 && wait4(child, &status, 0, &usage) > 0 && waitpid(-1, NULL, WNOHANG) < 0;
    status = !is_clean ? 1 : status != 0 ? 2 : 0;
    const long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
    static char reply[64];
    const int length = snprintf(reply, sizeof reply, "%d %ld %ld\n", status,
                                seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec,
                                usage.ru_maxrss);
    if (write(replies, reply, (size_t)length) != length) break;
  }
  _exit(0);
}
