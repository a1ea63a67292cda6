// The parts of libstdc++'s <bits/stdc++.h> that contestants use, and libc++ lacks.
#ifdef TESSERA_RARE_HEADERS  // They are slow to read, so only a second try has them.
#include <bit>
#include <complex>
#include <forward_list>
#include <ranges>
#include <regex>
#include <span>
#include <valarray>
#include <variant>
#endif

namespace std {

inline int __gcd(int a, int b) { return b == 0 ? a : __gcd(b, a % b); }
inline long long __gcd(long long a, long long b) { return b == 0 ? a : __gcd(b, a % b); }
inline int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }

}  // namespace std
