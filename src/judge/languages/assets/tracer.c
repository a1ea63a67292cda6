// Linked into a C or C++ solution that is traced. It writes the trace that core/trace.hpp
// describes, reading variables as the file `plan` beside the program says:
//
//   global NAME STEP...                     from address 0
//   function NAME KEY FIRST LAST      its address, or the number that it gives tessera_enter
//   arg NAME STEP...                        of the last function, from its frame's address;
//                                           likewise `local`, `gives`, and `inner` in a block
//
// A step is oN (add N), d (follow a pointer), aSTRIDE,COUNT (an array; 0 if its count is unknown),
// vSTRIDE (a std::vector) or iBYTES (an integer, which ends the walk).
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifndef __wasm__
#include <sys/mman.h>
#include <unwind.h>
#endif

enum { kMostEntries = 1024, kMostSteps = 12, kMostDepth = 4096, kValueBytes = 16384 };

struct step {
  char kind;
  long size;
  long count;
};

struct entry {
  char role[16];
  char name[128];
  struct step steps[kMostSteps];
  uintptr_t key;
  int first_line;
  int last_line;
  char* last_value;  // Of a global.
};

struct frame {
  const struct entry* function;
  uintptr_t base;
};

static struct entry entries[kMostEntries];
static struct frame frames[kMostDepth];
static int entry_count, depth;
static long width, events, most_events, steps_after, steps_left, bytes_left, deadline, longest_list,
    outer_calls;
static FILE* notes;
static char value[kValueBytes];
static size_t value_length;

#ifdef __wasm__
static int is_readable(uintptr_t address) {
  return address >= 1024 && address / 65536 < __builtin_wasm_memory_size(0);
}
#else
// Nothing is freed, so a variable can still be read after its destructor.
void free(void* memory) { (void)memory; }

static int is_readable(uintptr_t address) {
  static uintptr_t known[256];
  static uintptr_t page_bytes;
  if (page_bytes == 0) page_bytes = (uintptr_t)sysconf(_SC_PAGESIZE);
  const uintptr_t page = address / page_bytes;
  if (page == 0) return 0;
  if (known[page % 256] != page && msync((void*)(page * page_bytes), 1, MS_ASYNC) != 0) return 0;
  known[page % 256] = page;
  return 1;
}
#endif

static int load(uintptr_t address, long bytes, long long* number) {
  if (!is_readable(address) || !is_readable(address + (uintptr_t)bytes - 1)) return 0;
  const void* at = (const void*)address;
  *number = bytes == 1   ? *(const int8_t*)at
            : bytes == 2 ? *(const int16_t*)at
            : bytes == 4 ? *(const int32_t*)at
                         : *(const int64_t*)at;
  return 1;
}

static int walk(const struct step* step, uintptr_t at);

// A list ends at the first item that cannot be read.
static int walk_list(const struct step* step, uintptr_t at, long count) {
  value[value_length++] = '[';
  for (long i = 0; i < count && value_length < kValueBytes - 64; ++i) {
    const size_t before = value_length;
    if (i > 0) value[value_length++] = ',';
    if (walk(step + 1, at + (uintptr_t)(i * step->size))) continue;
    value_length = before;
    break;
  }
  value[value_length++] = ']';
  return 1;
}

static int walk(const struct step* step, uintptr_t at) {
  long long first = 0;
  long long end = 0;
  switch (step->kind) {
    case 'o': return walk(step + 1, at + (uintptr_t)step->size);
    case 'd':
      return load(at, sizeof at, &first) && is_readable((uintptr_t)first) &&
             walk(step + 1, (uintptr_t)first);
    case 'a': {
      // A long row of numbers may be a whole grid.
      const int may_be_flat =
          step[1].kind == 'i' && (step->count == 0 || step->count > longest_list);
      const long most = may_be_flat                                  ? width * width
                        : step[1].kind == 'a' && step[2].kind == 'a' ? 12
                                                                     : width;
      return walk_list(step, at, step->count == 0 || step->count > most ? most : step->count);
    }
    case 'v':
      return load(at, sizeof at, &first) && load(at + sizeof at, sizeof at, &end) && end >= first &&
             end - first <= longest_list * step->size &&
             walk_list(step, (uintptr_t)first, (long)(end - first) / step->size);
    default:
      if (!load(at, step->size, &first)) return 0;
      if (first >= 0 && first < 10) {  // Most are, and sprintf is slow.
        value[value_length++] = (char)('0' + first);
      } else {
        value_length += (size_t)sprintf(value + value_length, "%lld", first);
      }
      return 1;
  }
}

static int read_value(const struct entry* variable, uintptr_t base) {
  value_length = 0;
  const int found = walk(variable->steps, base);
  value[value_length] = 0;
  return found;
}

static void note_value(const char* role, const struct entry* variable) {
  fprintf(notes, "%s\t%s\t%s\n", role, variable->name, value);
  bytes_left -= (long)value_length;
}

static void note_globals(void) {
  if (events > most_events || steps_left < 0 || bytes_left < 0 || time(NULL) > deadline) {
    fputs("cut\n", notes);
    fflush(NULL);
    _exit(0);
  }
  for (struct entry* global = entries; strcmp(global->role, "global") == 0; ++global) {
    if (!read_value(global, 0) || strcmp(value, global->last_value) == 0) continue;
    strcpy(global->last_value, value);
    note_value(global->role, global);
  }
}

enum moment { kCalled, kReturning, kDestroyed };

static int holds_a_vector(const struct entry* variable) {
  for (const struct step* step = variable->steps; step->kind != 0; ++step) {
    if (step->kind == 'v') return 1;
  }
  return 0;
}

static void note_locals(const struct frame* frame, enum moment moment) {
  for (const struct entry* local = frame->function + 1; local->steps[0].kind != 0; ++local) {
    const int is_whole = moment == kReturning || (moment == kDestroyed && !holds_a_vector(local));
    const int is_wanted = local->role[0] == 'g' || (local->role[0] == 'l' && depth < outer_calls);
    if ((local->role[0] == 'a' || (is_whole && is_wanted)) && read_value(local, frame->base))
      note_value(local->role, local);
  }
}

static const struct entry* function_with(uintptr_t key) {
  for (int i = 0; i < entry_count; ++i) {
    if (entries[i].key == key) return &entries[i];
  }
  return NULL;
}

static void note_call(struct frame frame, unsigned long site) {
  events += depth == kMostDepth ? most_events : 1;
  note_globals();
  frames[depth++] = frame;
  // The judge turns the address into a line.
  fprintf(notes, "call\t%s\t%d\t%d\t@%lx\n", frame.function->name, frame.function->first_line,
          frame.function->last_line, site);
  note_locals(&frame, kCalled);
}

static void note_return(enum moment moment) {
  ++events;
  note_globals();
  fputs("back\n", notes);
  note_locals(&frames[--depth], moment);
  if (depth == 0) fflush(notes);  // Before the driver adds its own note.
}

#ifdef __wasm__
// The call instruction so many frames out from the function that asks.
__attribute__((import_module("tessera"), import_name("call_site"))) unsigned long call_site(
    int frames_out);

__attribute__((noinline)) int tessera_enter(unsigned long key, void* base) {
  const struct frame frame = {function_with(key), (uintptr_t)base};
  if (frame.function == NULL) return -1;
  note_call(frame, call_site(2));
  return depth;
}

void tessera_leave(const int* frame) {
  if (*frame == depth) note_return(kReturning);
}

// Runs however the function ends, but only after its destructors.
void tessera_unwind(const int* frame) {
  if (*frame == depth) note_return(kDestroyed);
}
#else
// A frame's address is where the stack stood in its caller.
static _Unwind_Reason_Code find_caller(struct _Unwind_Context* context, void* site_then_base) {
  uintptr_t* slot = site_then_base;
  if (_Unwind_GetIP(context) != *slot) return _URC_NO_REASON;
  *slot = _Unwind_GetCFA(context);
  return _URC_END_OF_STACK;
}

void __cyg_profile_func_enter(void* address, void* site) {
  struct frame frame = {function_with((uintptr_t)address), (uintptr_t)site};
  if (frame.function == NULL) return;
  _Unwind_Backtrace(find_caller, &frame.base);
  note_call(frame, (unsigned long)site - 1);
}

void __cyg_profile_func_exit(void* address, void* site) {
  (void)site;
  if (depth > 0 && function_with((uintptr_t)address) == frames[depth - 1].function)
    note_return(kReturning);
}
#endif

void tessera_at(int line) {
  if (steps_after < 0 || events < steps_after || depth == 0) return;
  --steps_left;
  note_globals();
  fprintf(notes, "at\t%d\n", line);
  const struct frame* frame = &frames[depth - 1];
  for (const struct entry* local = frame->function + 1; local->steps[0].kind != 0; ++local) {
    if (local->role[0] != 'g' && read_value(local, frame->base)) note_value("local", local);
  }
}

void tessera_printing(int line) {
  fflush(stdout);
  fprintf(notes, "print\t%d\t%ld\n", line, (long)lseek(fileno(stdout), 0, SEEK_END));
}

static void read_entry(const char* line, struct entry* entry) {
  int used = 0;
  if (sscanf(line, "%15s %127s%n", entry->role, entry->name, &used) != 2) return;
  if (strcmp(entry->role, "function") == 0) {
    sscanf(line + used, "%lu %d %d", &entry->key, &entry->first_line, &entry->last_line);
    return;
  }
  entry->last_value = calloc(kValueBytes, 1);
  char* at = (char*)line + used;
  for (struct step* step = entry->steps; *at == ' ' && step < entry->steps + kMostSteps - 1;
       ++step) {
    step->kind = at[1];
    at += 2;
    if (step->kind != 'd') step->size = strtol(at, &at, 10);
    if (*at == ',') step->count = strtol(at + 1, &at, 10);
  }
}

__attribute__((constructor)) static void read_plan(void) {
  char text[4096];
  sscanf(getenv("TESSERA_TRACE"), "%ld %ld %ld %ld %ld %ld %ld %ld", &width, &most_events,
         &bytes_left, &deadline, &longest_list, &outer_calls, &steps_after, &steps_left);
  deadline += (long)time(NULL);
  snprintf(text, sizeof text, "%s/notes", getenv("TESSERA_RUN"));
  notes = fdopen(open(text, O_WRONLY | O_APPEND), "a");
  snprintf(text, sizeof text, "%s/../plan", getenv("TESSERA_RUN"));
  FILE* plan = fdopen(open(text, O_RDONLY), "r");
  while (most_events > 0 && entry_count < kMostEntries - 1 &&
         fgets(text, sizeof text, plan) != NULL)
    read_entry(text, &entries[entry_count++]);
}
