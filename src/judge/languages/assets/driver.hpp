// Comes before a C++ solution, so that the solution's macros and globals cannot reach it.
#include <cstdio>
#include <vector>

extern "C" int tessera_next_item();
extern "C" int tessera_read_number();
extern "C" void tessera_end_argument();
extern "C" int tessera_note_result(long long result);

namespace tessera_driver {

template <int kDimensions>
struct Reader {
  using Item = Reader<kDimensions - 1>;
  using Value = std::vector<typename Item::Value>;

  static Value tessera_read() {
    Value list;
    while (tessera_next_item() != 0) list.push_back(Item::tessera_read());
    list.shrink_to_fit();  // So that a sanitizer sees where it ends.
    return list;
  }
};

template <>
struct Reader<0> {
  using Value = int;

  static int tessera_read() { return tessera_read_number(); }
};

}  // namespace tessera_driver
