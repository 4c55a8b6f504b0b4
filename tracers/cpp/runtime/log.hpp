// The recording's events and tables. They go straight to files, so that they outlast any crash.
// A program's global variable may take the name of a function such as `open`, so only rare names are called.
#pragma once
#ifndef __wasi__
#include <sys/mman.h>
#endif

#include <cstdio>
#include <cstdlib>
#include <string>
#include <unordered_map>

#include "../include/values.hpp"

namespace rootward {

// The start of the file `events`, which `files.ts` makes and reads.
struct Header {
  int capacity, count, is_cut;
  // The most calls that have been open at once, and the site of the innermost.
  int deepest, deepest_site;
};

struct Event {
  int site, container;
  Code key, value;
};

#ifdef __wasi__
// In the page the events stay in memory, which outlasts a crash there. `page/tracing.cpp` has it.
Header* map_events(const std::string& path);
#else
inline Header* map_events(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "r+b");
  std::fseek(file, 0, SEEK_END);
  return static_cast<Header*>(mmap(nullptr, std::ftell(file), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0));
}
#endif

class Log {
 public:
  Log() {
    const std::string folder = std::getenv("ROOTWARD_FOLDER");
    header = map_events(folder + "/events");
    tables = std::fopen((folder + "/tables").c_str(), "w");
    std::setvbuf(tables, nullptr, _IOLBF, BUFSIZ);
  }

  // Returns where it is kept, if there is room for it.
  Event* add(Event event) {
    header->is_cut = header->count == header->capacity;
    if (header->is_cut) return nullptr;
    Event* const kept = reinterpret_cast<Event*>(header + 1) + header->count;
    *kept = event;
    ++header->count;
    return kept;
  }

  // Adds a line to the tables: a word and three numbers.
  void note(const char* word, long long first, long long second = 0, long long third = 0) {
    if (!header->is_cut) std::fprintf(tables, "%s %lld %lld %lld\n", word, first, second, third);
  }

  void note_bad_index(int site, long long index, long long length) {
    std::fprintf(tables, "outside %d %lld %lld\n", site, index, length);
  }

  // The code of a value that is not a small integer. Its line in the tables is a kind, and then what it holds.
  Code entry(const std::string& line) {
    if (header->is_cut) return 0;
    const auto found = codes.emplace(line, Code(2 * codes.size() + 1));
    if (found.second) std::fprintf(tables, "%s\n", line.c_str());
    return found.first->second;
  }

  Header* header;

 private:
  std::FILE* tables;
  std::unordered_map<std::string, Code> codes;
};

}  // namespace rootward
