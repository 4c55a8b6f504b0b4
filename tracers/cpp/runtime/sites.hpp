// What each place in the source has left of its share of events, and the calls and variables that go with them.
#pragma once
#include <vector>

#include "log.hpp"

namespace rootward {

// The first sites of every recording. Each of the others is followed by its write, and then by its variables.
enum { RETURN_SITE, CELL_SITE, SPENT_SITE };

constexpr int SHARE = 50000, SHARE_WITH_VARIABLES = 1000;
// An array that is never written is no forest, but the first finds come before the first write.
constexpr int SHARE_OF_UNWRITTEN = 2000;
constexpr int MOST_VARIABLES = 6;
constexpr Size DEEPEST_CALL = 1000000;
constexpr Code NOT_SHOWN = -1;

// A site, with what its variables held when the program came to it.
struct Visit {
  int site, count;
  Code variables[MOST_VARIABLES];
};

struct Site {
  Visit last = {};
  int spent = 0, listed = 0;
  bool reads_written = false, reads_roots = false;
};

class Sites {
 public:
  explicit Sites(Log& log) : log(log) {}

  Site& operator[](int site) {
    if (Size(site) >= sites.size()) sites.resize(site + 1);
    sites[site].last.site = site;
    return sites[site];
  }

  // `event` is the site that the events have come from.
  void spend(int site, int event) {
    if (++sites[site].spent == SHARE) log.add({SPENT_SITE, event, 0, 0});
  }

  void add_variables(const Visit& visit) {
    for (int index = 0; index < visit.count; ++index)
      if (visit.variables[index] != NOT_SHOWN) log.add({visit.site + 2 + index, 0, 0, visit.variables[index]});
  }

  void enter(int site) {
    calls.push_back((*this)[site].last);
    if (calls.size() <= Size(log.header->deepest)) return;
    log.header->deepest = int(calls.size());
    log.header->deepest_site = site;
    if (calls.size() > DEEPEST_CALL) std::abort();
  }

  void leave() {
    calls.pop_back();
    if (noted_calls <= calls.size()) return;
    log.add({RETURN_SITE, 0, 0, 0});
    --noted_calls;
  }

  bool is_call_noted() const { return noted_calls == calls.size(); }

  void add_line() {
    if (calling_line != noted_line) log.add({calling_line, 0, 0, 0});
    noted_line = calling_line;
  }

  // A call is noted only once it does something that is recorded.
  void add_calls() {
    for (; noted_calls < calls.size(); ++noted_calls) {
      const Visit& call = calls[noted_calls];
      add_variables(call);
      log.add({call.site, 0, 0, 0});
      ++sites[call.site].spent;
    }
  }

  // The site of the program's last line that has made a call, if it has headers of its own.
  int calling_line = 0;

 private:
  Log& log;
  int noted_line = 0;
  std::vector<Site> sites;
  std::vector<Visit> calls;
  Size noted_calls = 0;
};

}  // namespace rootward
