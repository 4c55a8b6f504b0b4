// The recorder's side of the hooks: which cell an access is to, and whether it reads or writes.
#include "events.hpp"

namespace rootward {
namespace {

constexpr long long LARGEST_INLINE = (1 << 30) - 1;
constexpr Size LONGEST_TEXT = 200;

// It is made on first use and never destroyed, since the program's own globals may use it at either end.
Events& events() {
  static Events* const only = new Events();
  return *only;
}

Value held;

bool may_write(Use use) { return use == Use::assign || use == Use::update || use == Use::change || use == Use::lend; }

bool is_read(Use use, Value value) {
  if (use == Use::enter) return value.type->shape == Shape::pointer;
  return (use == Use::read || use == Use::lend || use == Use::bind) && is_traced(value);
}

// Whether the program may come back to this cell by its address.
bool is_placed(Use use, Value value) {
  return use == Use::bind || value.type->shape == Shape::other || value.type->shape == Shape::pair;
}

bool is_point(Cell cell, Value value) {
  return value.type->as_point && events().memory.containers[cell.container].is_row;
}

// A forest may never come to a union, so it is also listed when it first shows a root.
bool is_first_root(Container& container, Cell cell, Value value) {
  const bool is_first = !container.has_shown_root && !container.is_row && value.type->encode(value.address) == cell.key;
  container.has_shown_root |= is_first;
  return is_first;
}

void visit(Access& access, Cell cell, Value value) {
  if (is_point(cell, value)) value.type = value.type->as_point;
  if (is_read(access.use, value)) events().read(access.site, cell, value);
  access.is_watching = may_write(access.use) && (is_traced(value) || access.use == Use::assign);
  if (access.is_watching) events().watch(access.site, cell, value, access.use);
}

// Most accesses of a long run are reads that have no share left.
bool is_ignored(const Access& access, const Type& type) {
  if (events().log.header->is_cut) return true;
  if (type.shape == Shape::other) return access.use == Use::read && !type.as_point;
  if (type.shape == Shape::scalar) return events().sites[access.site].spent >= SHARE;
  const bool is_plain = type.shape != Shape::pair && type.shape != Shape::pointer;
  return is_plain && access.use == Use::read && events().sites[access.site].spent >= SHARE;
}

// Many accepted solutions read a little past an array. A write there, or a find, is stopped before it does harm.
void check_index(const Access& access, const Array& array, long long index) {
  const bool may_be_end = access.use == Use::point && index == array.capacity;
  if (array.capacity < 0 || (index >= 0 && index < array.capacity) || may_be_end) return;
  static bool has_noted = false;
  const bool stops = (may_write(access.use) && access.use != Use::lend) || events().sites[access.site].reads_roots;
  if (has_noted && !stops) return;
  has_noted = true;
  events().log.note_bad_index(access.site, index, array.length);
  if (access.use == Use::read && array.element->shape == Shape::integer)
    events().read(access.site, {events().memory.container_of(access.site, array), integer_code(index)}, Value{});
  if (!stops) return;
  std::fflush(stdout);
  std::abort();
}

}  // namespace

Code integer_code(long long number) {
  const bool is_small = -LARGEST_INLINE <= number && number <= LARGEST_INLINE;
  return is_small ? Code(2 * number) : events().log.entry("integer " + std::to_string(number));
}

Code truth_code(bool truth) {
  static const Code codes[] = {events().log.entry("other false"), events().log.entry("other true")};
  return codes[truth];
}

Code fraction_code(double number) {
  char line[40];
  std::snprintf(line, sizeof line, "other %.9g", number);
  return events().log.entry(line);
}

Code text_code(const char* bytes, Size length) {
  std::string line = "text ";
  for (Size index = 0; index < length && index < LONGEST_TEXT; ++index)
    for (const int shift : {4, 0}) line += "0123456789abcdef"[(bytes[index] >> shift) & 15];
  return events().log.entry(line);
}

Code pair_code(Code first, Code second) {
  return events().log.entry("pair " + std::to_string(first) + " " + std::to_string(second));
}

Code other_code() {
  static const Code code = events().log.entry("other …");
  return code;
}

// A pointer stands for the key that its object is kept under.
Code pointer_code(Value pointee) {
  if (!pointee.address) return events().log.entry("other nullptr");
  const Cell* cell = events().memory.place_of(pointee);
  return cell ? cell->key : events().memory.adopt(pointee).key;
}

Access::~Access() {
  if (is_watching) events().end_watch();
}

void Access::element(const Array& array, long long index) {
  check_index(*this, array, index);
  if (is_ignored(*this, *array.element)) return;
  const Value value = {array.data + index * array.stride, array.element};
  const Cell cell = {events().memory.container_of(site, array), integer_code(index)};
  if (is_placed(use, value)) events().memory.place(value, array.stride, cell);
  Container& container = events().memory.containers[cell.container];
  const bool holds_numbers = value.type->shape == Shape::integer || value.type->shape == Shape::character;
  if (holds_numbers && !container.is_written && (may_write(use) || (use == Use::read && is_first_root(container, cell, value))))
    events().list(site, cell.container, array);
  visit(*this, cell, value);
}

void Access::entry(Value map, Value key, Value value) {
  if (!is_traced(key) || events().log.header->is_cut) return;
  const Cell cell = {events().memory.container_of(site, map), events().code_of(key, true)};
  events().memory.containers[cell.container].has_letters = key.type->shape == Shape::character;
  if (!value.address) return events().read(site, cell, value);
  // An iterator may come back to any of a map's cells.
  events().memory.place(value, 1, cell);
  visit(*this, cell, value);
}

void Access::field(Value value) {
  if (!is_traced(value) || is_ignored(*this, *value.type)) return;
  Memory& memory = events().memory;
  const Value record = held;
  const Cell* home = memory.place_of(record);
  const bool is_pair = record.type->shape == Shape::pair;
  if (home && (is_pair || is_point(*home, record))) return visit(*this, *home, record);
  if (is_pair) return alias(value);
  // An object that is still being made is about to be given a home.
  if (!home && (value.type->shape != Shape::pointer || use == Use::assign)) return;
  const Cell cell = home ? *home : memory.adopt(record);
  const Cell own = {memory.column_of(site, cell.container, record, value), cell.key};
  if (use == Use::bind) memory.place(value, 0, own);
  visit(*this, own, value);
}

void Access::alias(Value value) {
  if (is_ignored(*this, *value.type)) return;
  if (const Cell* cell = events().memory.place_of(value)) visit(*this, *cell, value);
}

Call::Call(int site) { events().sites.enter(site); }
Call::~Call() { events().sites.leave(); }

bool wants_variables(int site) {
  Site& own = events().sites[site];
  own.last.count = 0;
  return own.spent < SHARE_WITH_VARIABLES && !events().log.header->is_cut;
}

// A variable may not have been set yet, so a pointer is shown only if its object is known.
void note_variables(int site, const Value* values, int count) {
  Visit visit = {site, count, {}};
  for (int index = 0; index < count; ++index) {
    const Value given = values[index];
    const Value value = {given.address, given.type->as_point ? given.type->as_point : given.type};
    const bool is_pointer = value.type->shape == Shape::pointer;
    const bool is_shown =
        is_pointer ? !!events().memory.place_of(value.type->pointee(value.address)) : is_traced(value);
    visit.variables[index] = is_shown ? events().code_of(value, true) : NOT_SHOWN;
  }
  events().sites[site].last = visit;
}

void note_result(int site, Value value) { events().result(site, value); }
void note_line(int site) { events().sites.calling_line = site; }

void note_whole(int site, const Array& array) {
  if (!events().log.header->is_cut) events().whole(site, events().memory.container_of(site, array));
}

void hold_object(Value object) { held = object; }
void name_container(int site, const Array& array) { events().memory.name(site, array); }
void renew_containers(const void* address, Size size, bool have_ended) {
  events().memory.renew(address, size, have_ended);
}

void place_cells(int site, const Array& array) {
  if (events().log.header->is_cut) return;
  const int container = events().memory.container_of(site, array);
  for (long long index = 0; index < array.length; ++index) {
    const Value element = {array.data + index * array.stride, array.element};
    events().memory.place(element, array.stride, {container, integer_code(index)});
  }
}

}  // namespace rootward
