// Comes before a C or C++ solution that is traced. tracer.c defines these.
#ifdef __cplusplus
extern "C" {
#endif

typedef int tessera_depth;  // The solution may make `int` a macro.

void tessera_at(int line);
void tessera_printing(int line);
tessera_depth tessera_enter(unsigned long function, void* base);
void tessera_leave(const tessera_depth* frame);
void tessera_unwind(const tessera_depth* frame);

#ifdef __cplusplus
}
#endif
