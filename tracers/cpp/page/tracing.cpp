// The recorder as the page links it: its events are in memory, and the program looks up from its work now and then.
#include "../runtime/recorder.cpp"

namespace {

struct {
  rootward::Header header;
  rootward::Event events[MOST_EVENTS];
} file;

}  // namespace

rootward::Header* rootward::map_events(const std::string&) {
  file.header.capacity = MOST_EVENTS;
  return &file.header;
}

extern "C" {

__attribute__((export_name("events"))) void* rootward_events() { return &file; }
__attribute__((import_module("rootward"), import_name("tick"))) void rootward_tick();

// The compiler calls this in every block of the program. A busy worker takes no message, so this is when it saves the run.
void __sanitizer_cov_trace_pc() {
  static unsigned blocks = 0;
  if (++blocks % 16384 == 0) rootward_tick();
}

}  // extern "C"
