// Comes before a C solution, so that the solution's macros and globals cannot reach it.
#include <stddef.h>

int tessera_next_item(void);
int tessera_read_number(void);
void tessera_end_argument(void);
int tessera_note_result(long long result);

struct tessera_value {
  int number;
  void* items;  // Numbers, or pointers to the items of inner lists.
  size_t length;
  size_t inner_length;
};

static struct tessera_value tessera_read(int dimensions) {
  struct tessera_value list = {0, NULL, 0, 0};
  if (dimensions == 0) list.number = tessera_read_number();
  while (dimensions > 0 && tessera_next_item()) {
    const struct tessera_value item = tessera_read(dimensions - 1);
    const size_t size = dimensions == 1 ? sizeof(int) : sizeof(void*);
    list.items = __builtin_realloc(list.items, (list.length + 1) * size);
    if (dimensions == 1) ((int*)list.items)[list.length] = item.number;
    if (dimensions > 1) ((void**)list.items)[list.length] = item.items;
    list.inner_length = item.length;
    ++list.length;
  }
  return list;
}
