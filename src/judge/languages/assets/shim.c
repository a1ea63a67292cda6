// A library that a C or C++ solution is linked with, ahead of the C library. hosts/notes.hpp
// describes the notes that it leaves, and the stand-ins for local files.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <ctype.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef __ELF__
// With no dynamic linker to put this first, the linker is told to wrap each of these.
#define REPLACED(name) __wrap_##name
#define REAL(name) __real_##name
FILE* __real_fopen(const char* name, const char* mode);
FILE* __real_freopen(const char* name, const char* mode, FILE* stream);
#else
#include <dlfcn.h>
#include <signal.h>
#include <unwind.h>
#define REPLACED(name) name
#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#endif

enum { kPathBytes = 4096, kMostFrames = 100, kStackBytes = 256 << 20 };

static const char* in_run(char* path, const char* name) {
  snprintf(path, kPathBytes, "%s/%s", getenv("TESSERA_RUN"), name);
  return path;
}

// It allocates nothing, since it also runs after a crash.
static int note(const char* format, long long value) {
  char path[kPathBytes];
  char line[64];
  const int length = snprintf(line, sizeof line, format, value);
  const int notes = open(in_run(path, "notes"), O_WRONLY | O_APPEND);
  const int failed = write(notes, line, (size_t)length) != length;
  close(notes);
  return failed;
}

// Local files.

static void copy_input(const char* to) {
  char buffer[kPathBytes];
  const int copy = open(to, O_WRONLY | O_CREAT | O_EXCL, 0600);
  if (copy < 0) return;
  const int input = open(in_run(buffer, "input"), O_RDONLY);
  for (ssize_t count = 0; (count = read(input, buffer, sizeof buffer)) > 0;) {
    if (write(copy, buffer, (size_t)count) != count) break;
  }
  close(input);
  close(copy);
}

static const char* stand_in(char* path, const char* name, int reads) {
  static const char* const kSystem[] = {"/dev/", "/proc/", "/sys/", "/usr/", "/etc/", "/lib"};
  if (name == NULL) return name;
  if (strcmp(name, "/dev/stdin") == 0) {
    note("took-input\n", 0);
    return in_run(path, "input");
  }
  for (size_t i = 0; i < sizeof kSystem / sizeof *kSystem; ++i) {
    if (strncmp(name, kSystem[i], strlen(kSystem[i])) == 0) return name;
  }
  size_t length = strlen(in_run(path, "file-"));
  if (strncmp(name, path, length) == 0) return name;
  note("named-a-file\n", 0);
  for (const char* at = name + (strlen(name) > 60 ? strlen(name) - 60 : 0); *at != 0; ++at) {
    if (isalnum((unsigned char)*at) && length + 1 < kPathBytes) path[length++] = *at;
  }
  path[length] = 0;
  if (reads && getenv("TESSERA_SUPPLY") != NULL) copy_input(path);
  return path;
}

FILE* REPLACED(fopen)(const char* name, const char* mode) {
  char path[kPathBytes];
  return REAL(fopen)(stand_in(path, name, mode[0] == 'r'), mode);
}

#ifdef __ELF__
// What std::fstream calls.
FILE* fopen64(const char* name, const char* mode) { return fopen(name, mode); }
#endif

FILE* REPLACED(freopen)(const char* name, const char* mode, FILE* stream) {
  char path[kPathBytes];
  return stream == stderr ? stream
                          : REAL(freopen)(stand_in(path, name, mode[0] == 'r'), mode, stream);
}

int REPLACED(access)(const char* name, int mode) {
  char path[kPathBytes];
  return faccessat(AT_FDCWD, stand_in(path, name, 1), mode, 0);
}

// What std::filesystem::exists calls.
int REPLACED(stat)(const char* name, struct stat* status) {
  char path[kPathBytes];
  return fstatat(AT_FDCWD, stand_in(path, name, 1), status, 0);
}

// system("pause") and system("cls") mean nothing to a judge.
int system(const char* command) {
  (void)command;
  return 0;
}

// The arguments of `solution`, which are numbers and lists in JSON, inside one list.

static FILE* arguments(void) {
  static FILE* file;
  char path[kPathBytes];
  if (file == NULL) {
    file = fdopen(open(in_run(path, "input"), O_RDONLY), "r");
    fgetc(file);
  }
  return file;
}

// Steps into a list or past a comma. 0 at the list's end.
int tessera_next_item(void) {
  const int separator = fgetc(arguments());
  if (separator != '[') return separator == ',';
  const int first = fgetc(arguments());
  return first != ']' && ungetc(first, arguments()) != EOF;
}

int tessera_read_number(void) {
  int number = 0;
  return fscanf(arguments(), "%d", &number) == 1 ? number : 0;
}

int tessera_next_byte(void) { return fgetc(arguments()); }

int tessera_note(const char* key, const char* value) {
  char path[kPathBytes];
  return dprintf(open(in_run(path, "notes"), O_WRONLY | O_APPEND), "%s\t%s\n", key, value) < 0;
}

// Steps past the comma between two arguments.
void tessera_end_argument(void) { fgetc(arguments()); }

int tessera_note_result(long long result) { return note("result\t%lld\n", result); }

// Crashes. The other toolchains have their own ways.
#ifdef __ELF__

static uintptr_t stack_top;

static _Unwind_Reason_Code note_address(struct _Unwind_Context* context, void* count) {
  int interrupted = 0;
  const uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
  int* frames = count;
  if (*frames == 0 && !interrupted) return _URC_NO_REASON;  // The handler's own.
  // A return address is past its call, and may be on the next line.
  note("address\t%llx\n", (long long)address - !interrupted);
  return ++*frames < kMostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void on_crash(int number, siginfo_t* details, void* context) {
  (void)context;
  if (stack_top - (uintptr_t)details->si_addr > kStackBytes) note("not-the-stack\n", 0);
  int frames = 0;
  _Unwind_Backtrace(note_address, &frames);
  raise(number);
}

__attribute__((constructor)) static void catch_crashes(void) {
  static const int kSignals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  static char spare_stack[1 << 16];
  stack_top = (uintptr_t)__builtin_frame_address(0);
  stack_t stack;
  sigaltstack(NULL, &stack);
  if (stack.ss_flags & SS_DISABLE) {
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  }
  const struct sigaction action = {.sa_sigaction = on_crash,
                                   .sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND)};
  for (size_t i = 0; i < sizeof kSignals / sizeof *kSignals; ++i) {
    struct sigaction before;
    sigaction(kSignals[i], NULL, &before);
    if (before.sa_handler == SIG_DFL) sigaction(kSignals[i], &action, NULL);  // Not a sanitizer's.
  }
}
#endif
