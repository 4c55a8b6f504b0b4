// At a judge, every integer that `printf` is given takes 64 bits, so `%d` and `%lld` each print either kind.
// Here a mismatch would spoil all the values after it, so each value goes with its own type.
#pragma once
#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <string>
#include <type_traits>

namespace rootward {

struct Printed {
  long long integer = 0;
  long double fraction = 0;
  const void* pointer = nullptr;

  template <class T> Printed(T value) {
    if constexpr (std::is_floating_point_v<T>) fraction = value;
    else if constexpr (std::is_pointer_v<T>) pointer = value;
    else integer = static_cast<long long>(value);
  }
};

int print(std::FILE* file, const char* format, std::initializer_list<Printed> values);
int print(char* text, std::size_t room, const char* format, std::initializer_list<Printed> values);

}  // namespace rootward

template <class... T> int rootward_printf(const char* format, T... values) {
  return rootward::print(stdout, format, {values...});
}

template <class... T> int rootward_fprintf(std::FILE* file, const char* format, T... values) {
  return rootward::print(file, format, {values...});
}

template <class... T> int rootward_snprintf(char* text, std::size_t room, const char* format, T... values) {
  return rootward::print(text, room, format, {values...});
}

template <class... T> int rootward_sprintf(char* text, const char* format, T... values) {
  return rootward::print(text, -1, format, {values...});
}

namespace std {

using ::rootward_fprintf, ::rootward_printf, ::rootward_snprintf, ::rootward_sprintf;

}  // namespace std
