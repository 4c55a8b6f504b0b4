// Turning accesses into events. A write is seen by watching its cell until the end of the statement.
#pragma once
#include <vector>

#include "../include/recorder.hpp"
#include "memory.hpp"
#include "sites.hpp"

namespace rootward {

constexpr long long MOST_LISTED = 4096;
// No statement has more cells than this waiting to be written. Those of the calls further out can wait.
constexpr Size MOST_WATCHED = 4;

inline bool is_traced(Value value) { return value.type->shape != Shape::other; }

struct Watch {
  Visit visit;
  Cell cell;
  Value value;
  Code seen;
  // An assignment or an update is a write even if it changes nothing.
  bool is_owed;
};

class Events {
 public:
  Log log;
  Memory memory{log};
  Sites sites{log};

  Code code_of(Value value, bool as_letter) {
    if (!value.address) return log.entry("absent");
    const bool is_letter = as_letter && value.type->shape == Shape::character;
    return is_letter ? text_code(static_cast<const char*>(value.address), 1) : value.type->encode(value.address);
  }

  // An object that has no home belongs to the first cell of an array or a map that points at it.
  Code code_in(Cell cell, Value value) {
    const Container& container = memory.containers[cell.container];
    if (value.address && value.type->shape == Shape::pointer && !container.is_column) {
      const Value object = value.type->pointee(value.address);
      if (object.address && !memory.place_of(object)) memory.place(object, 0, cell);
    }
    return code_of(value, container.has_letters);
  }

  void read(int site, Cell cell, Value value) {
    Site& own = sites[site];
    memory.containers[cell.container].open_write = nullptr;
    if (own.spent >= SHARE) return;
    own.reads_written |= memory.containers[cell.container].is_written;
    if (own.reads_written || own.spent < SHARE_OF_UNWRITTEN) {
      const Code code = code_in(cell, value);
      own.reads_roots |= code == cell.key && code != 0;
      prepare();
      sites.add_variables(own.last);
      log.add({site, cell.container, cell.key, code});
    }
    sites.spend(site, site);
  }

  void result(int site, Value value) {
    if (sites[site].spent >= SHARE || !sites.is_call_noted()) return;
    prepare();
    sites.add_variables(sites[site].last);
    log.add({site, 0, 0, code_of(value, true)});
    sites.spend(site, site);
  }

  void whole(int site, int container) {
    prepare();
    log.add({site, container, 0, 0});
  }

  void watch(int site, Cell cell, Value value, Use use) {
    memory.containers[cell.container].is_written = true;
    const bool has_share = sites[site].spent < SHARE;
    if (has_share) prepare();
    const Code old = code_in(cell, value);
    // No read tells what an update starts from.
    if (use == Use::update && sites[site].spent < SHARE_WITH_VARIABLES) log.add({CELL_SITE, cell.container, cell.key, old});
    watches.push_back({sites[site].last, cell, value, old, use == Use::assign || (use == Use::update && has_share)});
  }

  void end_watch() {
    add_changes();
    if (watches.back().is_owed) add_write(watches.back(), watches.back().seen);
    watches.pop_back();
  }

  // Notes what the start of an array holds before its first write. Of the rest, the reads will tell.
  void list(int site, int container, const Array& array) {
    // A zero in the first cell passes for a root, and is one only if the next cell is too.
    const bool skips_first = array.is_built_in && array.length > 1 && array.element->encode(array.data) == 0 &&
                             array.element->encode(array.data + array.stride) != integer_code(1);
    for (long long index = skips_first; index < array.length && index < MOST_LISTED && sites[site].listed < SHARE; ++index) {
      const Code key = integer_code(index), code = array.element->encode(array.data + index * array.stride);
      if (array.is_built_in && code != key && code != integer_code(-1)) continue;
      log.add({CELL_SITE, container, key, code});
      ++sites[site].listed;
    }
  }

 private:
  void prepare() {
    add_changes();
    sites.add_line();
    sites.add_calls();
  }

  void add_changes() {
    const Size oldest = watches.size() > MOST_WATCHED ? watches.size() - MOST_WATCHED : 0;
    for (Size index = oldest; index < watches.size(); ++index) {
      const Code now = code_in(watches[index].cell, watches[index].value);
      if (now != watches[index].seen) add_write(watches[index], now);
    }
  }

  void add_write(Watch& watch, Code now) {
    const int site = watch.visit.site;
    const bool has_share = sites[site].spent < SHARE;
    // Late in a long run, neither a pointer that stays nor a count that grows is worth an event.
    const bool is_news = now == watch.cell.key || (now != watch.seen && (watch.is_owed || now <= 0 || now % 2));
    // An object is made a root by its constructor, which is not traced.
    const bool was_root = watch.seen == watch.cell.key && memory.containers[watch.cell.container].is_column;
    if (has_share && was_root && now != watch.seen) log.add({CELL_SITE, watch.cell.container, watch.seen, watch.seen});
    watch.seen = now;
    watch.is_owed = false;
    if (!has_share && !is_news && is_traced(watch.value)) return;
    // A pair that is written half by half makes one write, or it would point at a wrong node in between.
    Event*& open_write = memory.containers[watch.cell.container].open_write;
    if (watch.value.type->shape == Shape::pair && open_write && open_write->key == watch.cell.key) {
      open_write->value = now;
      return;
    }
    sites.add_line();
    sites.add_variables(watch.visit);
    if (is_traced(watch.value)) open_write = log.add({site + 1, watch.cell.container, watch.cell.key, now});
    else add_fields(site + 1, watch.cell, watch.value);
    if (has_share) sites.spend(site, site + 1);
  }

  void add_fields(int site, Cell cell, Value record) {
    // Encoding a pointer may add a container, and move the list.
    const std::vector<Column> columns = memory.containers[cell.container].columns;
    for (const Column& column : columns) {
      const Code code = column.type->encode(static_cast<const char*>(record.address) + column.offset);
      log.add({site, column.container, cell.key, code});
    }
  }

  std::vector<Watch> watches;
};

}  // namespace rootward
