// Helps to call a C `solution` of any signature: reads JSON, and notes the result as JSON. It comes
// before the solution and includes no header of the library, whose names could clash with its own.
#include <stddef.h>

int tessera_next_byte(void);
int tessera_note(const char* key, const char* value);
double strtod(const char* text, char** end);
long long strtoll(const char* text, char** end, int base);

struct tessera_json {
  int depth;  // Of lists. A string counts as a list of letters, and an empty list as -1.
  long long integer;
  double real;
  char* text;
  struct tessera_json* items;
  size_t length;
};

static char* tessera_text;
static size_t tessera_length;
static int tessera_ahead = ',';

static void tessera_add(int byte) {
  if ((tessera_length & (tessera_length + 1)) == 0)
    tessera_text = __builtin_realloc(tessera_text, 2 * tessera_length + 2);
  tessera_text[tessera_length++] = (char)byte;
  tessera_text[tessera_length] = 0;
}

static void tessera_give_up(const char* key, const char* why) {
  tessera_note(key, why);
  __builtin_exit(1);
}

// The judge escapes only quotes, backslashes and control characters.
static int tessera_unescape(int byte) {
  static const char kNamed[] = "bfnrt";
  char digits[5] = {0};
  for (int i = 0; byte == 'u' && i < 4; ++i) digits[i] = (char)tessera_next_byte();
  const char* named = __builtin_strchr(kNamed, byte);
  return byte == 'u' ? (int)strtoll(digits, NULL, 16) : named ? "\b\f\n\r\t"[named - kNamed] : byte;
}

// Reads the value that starts with `byte`, and then one byte more.
static struct tessera_json tessera_read(int byte) {
  struct tessera_json value = {byte == '[' ? -1 : byte == '"', 0, 0, NULL, NULL, 0};
  if (byte == '[') {
    for (tessera_ahead = ','; tessera_ahead == ',' && (byte = tessera_next_byte()) != ']';) {
      if ((value.length & (value.length + 1)) == 0)
        value.items = __builtin_realloc(value.items, (2 * value.length + 1) * sizeof value);
      const int depth = (value.items[value.length++] = tessera_read(byte)).depth;
      if (depth >= 0) value.depth = depth + 1;
    }
    tessera_ahead = tessera_next_byte();
    return value;
  }
  const int is_string = byte == '"';
  if (is_string) byte = tessera_next_byte();
  for (; is_string ? byte != '"' : byte > ' ' && byte != ',' && byte != ']';
       byte = tessera_next_byte())
    tessera_add(byte == '\\' ? tessera_unescape(tessera_next_byte()) : byte);
  tessera_add(0);
  tessera_ahead = is_string ? tessera_next_byte() : byte;
  value.text = __builtin_realloc(tessera_text, tessera_length);
  value.integer = *value.text == 't' ? 1 : strtoll(value.text, NULL, 10);
  value.real = strtod(value.text, NULL);
  tessera_text = NULL;
  tessera_length = 0;
  return value;
}

static void tessera_require(int fits) {
  if (!fits) tessera_give_up("error", "no solution takes these arguments");
}

static void tessera_put(const char* text) {
  while (*text != 0) tessera_add(*text++);
}

#define TESSERA_PUT_AS(format, value)                                         \
  do {                                                                        \
    char tessera_digits[40];                                                  \
    __builtin_snprintf(tessera_digits, sizeof tessera_digits, format, value); \
    tessera_put(tessera_digits);                                              \
  } while (0)

static void tessera_put_integer(long long number) { TESSERA_PUT_AS("%lld", number); }
static void tessera_put_real(double number) { TESSERA_PUT_AS("%.17g", number); }
static void tessera_put_truth(_Bool truth) { tessera_put(truth ? "true" : "false"); }

static void tessera_put_string(const char* text) {
  if (text == NULL) tessera_give_up("error", "solution returned NULL");
  for (tessera_add('"'); *text != 0; ++text) {
    if (*text != '"' && *text != '\\' && (*text & 0xFF) >= ' ') {
      tessera_add(*text);
    } else {
      TESSERA_PUT_AS("\\u%04x", *text);
    }
  }
  tessera_add('"');
}

// clang-format off
#define TESSERA_PUT(value) _Generic((value), \
    _Bool: tessera_put_truth, float: tessera_put_real, double: tessera_put_real, \
    char*: tessera_put_string, const char*: tessera_put_string, default: tessera_put_integer)(value)
// clang-format on
