// The parts of the C library that differ from a judge's. Every program in the page is linked with these.
#include <algorithm>
#include <cstdarg>
#include <cstdint>
#include <cstdlib>

#include "../runtime/judge.cpp"
#include "printing.hpp"

extern "C" __attribute__((import_module("rootward"), import_name("out_of_memory"))) void rootward_out_of_memory();

namespace rootward {
namespace {

// Without this, the first line would go out at once, and outlast a crash that at a judge would lose it.
__attribute__((constructor(101))) void buffer_output() { std::setvbuf(stdout, nullptr, _IOFBF, 0); }

template <class T> void append(std::string& text, const std::string& conversion, T value) {
  char usual[64];
  const int length = std::max(std::snprintf(usual, sizeof usual, conversion.c_str(), value), 0);
  const std::size_t start = text.size();
  text.append(usual, std::min<std::size_t>(length, sizeof usual)).resize(start + length);
  if (length >= int(sizeof usual)) std::snprintf(&text[start], length + 1, conversion.c_str(), value);
}

// `length` is what stands before the letter, such as `ll`.
long long narrowed(long long number, const std::string& length, bool is_signed) {
  if (length == "hh") return is_signed ? (long long)(signed char)number : (unsigned char)number;
  if (length == "h") return is_signed ? (long long)(short)number : (unsigned short)number;
  if (length.empty()) return is_signed ? (long long)(int)number : (long long)(unsigned)number;
  return number;
}

std::string formatted(const char* format, std::initializer_list<Printed> values) {
  const Printed* next = values.begin();
  const auto take = [&] { return next == values.end() ? Printed(0) : *next++; };
  const auto is_among = [&](const char* letters) { return *format && std::strchr(letters, *format); };
  std::string text;
  while (*format) {
    if (*format++ != '%') {
      text += format[-1];
      continue;
    }
    std::string conversion = "%", length;
    for (; is_among("-+ #.*0123456789"); ++format)
      conversion += *format == '*' ? std::to_string(int(take().integer)) : std::string(1, *format);
    // Judges on Windows write `I64` for `ll`.
    for (; is_among("hlLjztqI64"); ++format) length += *format;
    if (is_among("diouxX")) append(text, conversion + "ll" + *format, narrowed(take().integer, length, is_among("di")));
    else if (is_among("aAeEfFgG")) append(text, conversion + 'L' + *format, take().fraction);
    else if (is_among("sp")) append(text, conversion + *format, take().pointer);
    else if (is_among("c")) append(text, conversion + 'c', int(take().integer));
    else if (is_among("%")) text += '%';
    if (*format) ++format;
  }
  return text;
}

// The same format for `scanf`, with `%lld` in place of `%ld` and its like.
std::string widened(const char* format) {
  std::string wide = format;
  for (std::size_t at = wide.find('%'); at != wide.npos; at = wide.find('%', at + 1)) {
    at = std::min(wide.find_first_not_of("*0123456789", at + 1), wide.size());
    const std::size_t length = wide.compare(at, 3, "I64") == 0 ? 3 : wide[at] && std::strchr("lzt", wide[at]);
    if (length && wide[at + length] && std::strchr("diouxX", wide[at + length])) wide.replace(at, length, "ll");
  }
  return wide;
}

}  // namespace

int print(std::FILE* file, const char* format, std::initializer_list<Printed> values) {
  const std::string text = formatted(format, values);
  return std::fwrite(text.data(), 1, text.size(), file);
}

int print(char* text, std::size_t room, const char* format, std::initializer_list<Printed> values) {
  const std::string whole = formatted(format, values);
  if (room) text[whole.copy(text, std::min(whole.size(), room - 1))] = 0;
  return whole.size();
}

}  // namespace rootward

extern "C" {

int fscanf(std::FILE* file, const char* format, ...) {
  va_list values;
  va_start(values, format);
  return std::vfscanf(file, rootward::widened(format).c_str(), values);
}

int scanf(const char* format, ...) {
  va_list values;
  va_start(values, format);
  return std::vfscanf(stdin, rootward::widened(format).c_str(), values);
}

int __real_vsscanf(const char* text, const char* format, va_list values);

// The library reads numbers through this one too, and never with a bare `l`.
int __wrap_vsscanf(const char* text, const char* format, va_list values) {
  return __real_vsscanf(text, rootward::widened(format).c_str(), values);
}

char* gets(char* line) {
  if (!std::fgets(line, INT32_MAX, stdin)) return nullptr;
  line[std::strcspn(line, "\n")] = 0;
  return line;
}

// Students end with `system("pause")`.
int system(const char*) { return 0; }

void* __real_sbrk(std::intptr_t bytes);

// A null pointer does not crash here, so a program must not go on without the memory that it has asked for.
void* __wrap_sbrk(std::intptr_t bytes) {
  void* const start = __real_sbrk(bytes);
  if (start == reinterpret_cast<void*>(-1)) rootward_out_of_memory();
  return start;
}

}  // extern "C"
