// Contestants use these two helpers of GCC's library. libc++, as on macOS, lacks one and has the other only for unsigned.
#pragma once
#include <cstddef>

#ifdef _LIBCPP_VERSION
// The library must have used its own names before the macros take them.
#include <bits/stdc++.h>

namespace std {

template <class T> constexpr T rootward_gcd(T a, T b) { return b == 0 ? a : rootward_gcd(b, T(a % b)); }
template <class T> constexpr T rootward_lg(T number) { return T(63 - __builtin_clzll(number)); }

}  // namespace std

#define __gcd rootward_gcd
#define __lg rootward_lg
#endif
