// The parts of libstdc++'s <bits/stdc++.h> that contestants use, and libc++ lacks.
namespace std {

inline int __gcd(int a, int b) { return b == 0 ? a : __gcd(b, a % b); }
inline long long __gcd(long long a, long long b) { return b == 0 ? a : __gcd(b, a % b); }
inline int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }

}  // namespace std
