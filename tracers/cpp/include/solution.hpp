// Calling a `class Solution` as LeetCode does. The arguments are on standard input, as the example writes them.
#pragma once
#include <bits/stdc++.h>

namespace rootward {
namespace solution {

// The exit status if an argument does not fit its parameter. Its index is then all that has been returned.
constexpr int MISFIT = 86;

inline bool takes(char wanted) { return (std::cin >> std::ws).peek() == wanted && std::cin.ignore(); }

// Each says whether the value fits. The page's compiler has no exceptions.
template <class T> bool read(T& number) { return bool(std::cin >> std::boolalpha >> number); }

inline bool read(std::string& text) {
  const char quote = (std::cin >> std::ws).peek();
  return (quote == '"' || quote == '\'') && std::cin >> std::quoted(text, quote);
}

inline bool read(char& letter) {
  std::string text;
  if (!read(text) || text.size() != 1) return false;
  letter = text[0];
  return true;
}

template <class T> bool read(std::vector<T>& list) {
  if (!takes('[')) return false;
  while (!takes(']')) {
    T item;
    if (!read(item)) return false;
    list.push_back(item);
    takes(',');
  }
  return true;
}

template <class T> void write(std::ostream& out, const T& number) { out << std::boolalpha << number; }
inline void write(std::ostream& out, const std::string& text) { out << std::quoted(text); }
inline void write(std::ostream& out, char letter) { write(out, std::string(1, letter)); }

template <class T> void write(std::ostream& out, const std::vector<T>& list) {
  out << '[';
  for (std::size_t index = 0; index < list.size(); ++index) write(out << (index ? "," : ""), T(list[index]));
  out << ']';
}

template <class Result, class... Parameters, class Method> int call_with(std::ostream& out, Method method) {
  std::tuple<std::decay_t<Parameters>...> arguments;
  int index = 0;
  // Each is followed by a semicolon, so that `1.5` is no fit for an integer.
  const auto read_one = [&](auto& argument) { return read(argument) && takes(';') && ++index; };
  if (!std::apply([&](auto&... each) { return (read_one(each) && ...); }, arguments)) {
    out << index;
    return MISFIT;
  }
  out.precision(15);
  if constexpr (std::is_void_v<Result>) {
    std::apply(method, arguments);
    write(out, std::get<0>(arguments));
  } else {
    write(out, std::apply(method, arguments));
  }
  return 0;
}

template <class Result, class Class, class... Parameters>
int call(std::ostream& out, Result (Class::*method)(Parameters...)) {
  static Class* const object = new Class();
  return call_with<Result, Parameters...>(out, [&](auto&... each) { return (object->*method)(each...); });
}

template <class Result, class Class, class... Parameters>
int call(std::ostream& out, Result (Class::*method)(Parameters...) const) {
  static Class* const object = new Class();
  return call_with<Result, Parameters...>(out, [&](auto&... each) { return (object->*method)(each...); });
}

template <class Result, class... Parameters> int call(std::ostream& out, Result (*method)(Parameters...)) {
  return call_with<Result, Parameters...>(out, method);
}

template <class Method> int run(Method method) {
  std::ofstream out(std::string(std::getenv("ROOTWARD_FOLDER")) + "/returned");
  return call(out, method);
}

}  // namespace solution
}  // namespace rootward
