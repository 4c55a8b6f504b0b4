// All that the page compiles ahead of time: the standard library, the hooks, and what GCC on 64-bit Linux has besides.
#include "../fallback/bits/stdc++.h"

#include "../include/explicit_this.hpp"
#include "../include/hooks.hpp"
#include "../include/solution.hpp"
#include "printing.hpp"

extern "C" char* gets(char* line);
extern "C" int system(const char* command);

namespace rootward {

template <class T> constexpr bool is_long = std::is_same_v<std::make_signed_t<T>, long>;

// The program's `long` and `size_t` have been widened, and the library's have not.
template <class A, class B>
concept AlikeAtJudge = std::is_integral_v<A> && std::is_integral_v<B> && sizeof(A) != sizeof(B) && (is_long<A> || is_long<B>);

template <class T>
concept ComparesOnlyMutable = requires(T& own) { own.operator<(own); } && !requires(const T& own) { own.operator<(own); };

template <class Result, class... Parameters> int start(Result (*main)(Parameters...)) {
  main(Parameters()...);
  return 0;
}

}  // namespace rootward

namespace std {

template <class A, class B> requires rootward::AlikeAtJudge<A, B>
constexpr common_type_t<A, B> min(A a, B b) { return b < a ? b : a; }

template <class A, class B> requires rootward::AlikeAtJudge<A, B>
constexpr common_type_t<A, B> max(A a, B b) { return a < b ? b : a; }

// Before C++20, a word could be read through a pointer, as in `cin >> line + 1`.
template <class Pointer> requires is_same_v<remove_cvref_t<Pointer>, char*>
istream& operator>>(istream& in, Pointer&& word) {
  string read;
  if (in >> read) strcpy(word, read.c_str());
  return in;
}

}  // namespace std

// GCC's `sort` takes an `operator<` that is not `const`.
template <rootward::ComparesOnlyMutable T> bool operator<(const T& a, const T& b) {
  return const_cast<T&>(a).operator<(const_cast<T&>(b));
}

#include "../include/gnu_names.hpp"
