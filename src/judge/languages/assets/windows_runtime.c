// What a C or C++ solution needs on Windows beside the shim.
#define __USE_MINGW_ANSI_STDIO 1
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <windows.h>

int __real_access(const char* name, int mode);

static int note_line(int notes, const char* key, const char* value) {
  const int failed = write(notes, key, (unsigned)strlen(key)) < 0 || write(notes, "\t", 1) < 0 ||
                     write(notes, value, (unsigned)strlen(value)) < 0 || write(notes, "\n", 1) < 0;
  return -failed;
}

// The shim's only uses of what Windows lacks.
#define faccessat(folder, name, mode, flags) __real_access(name, mode)
#define fstatat(folder, name, status, flags) stat(name, status)
#define dprintf(notes, format, key, value) note_line(notes, key, value)
#include "shim.c"

// The linker is told to use this one.
enum { kImageBase = 0x400000 };

// The judge reads a crash from the exit code, which is not to be left to a debugger or a dialog.
static LONG WINAPI on_crash(EXCEPTION_POINTERS* crash) {
  const DWORD code = crash->ExceptionRecord->ExceptionCode;
  if (code >> 28 != 0xC) return EXCEPTION_CONTINUE_SEARCH;  // Such as a throw.
  const char* address = crash->ExceptionRecord->ExceptionAddress;
  if (code != EXCEPTION_STACK_OVERFLOW)  // Which leaves no room for a note.
    note("address\t%llx\n", address - (const char*)GetModuleHandleA(NULL) + kImageBase);
  return TerminateProcess(GetCurrentProcess(), code);
}

static void on_abort(int number) {
  (void)number;
  fflush(stderr);
  TerminateProcess(GetCurrentProcess(), 0xC0000409);
}

__attribute__((constructor)) static void catch_crashes(void) {
  AddVectoredExceptionHandler(1, on_crash);
  signal(SIGABRT, on_abort);
}
