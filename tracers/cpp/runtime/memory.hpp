// Which container, and which cell of it, lies at an address.
#pragma once
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "log.hpp"

namespace rootward {

struct Cell {
  int container;
  Code key;
};

// One field of all the records in a container, which is a container of its own.
struct Column {
  int container;
  long offset;
  const Type* type;
};

struct Container {
  bool is_written = false, has_ended = false, is_column = false, is_row = false, has_shown_root = false;
  // In a map whose keys are letters, the values are too.
  bool has_letters = false;
  std::vector<Column> columns;
  // Its last write, unless it has been read since.
  Event* open_write = nullptr;
};

class Memory {
 public:
  explicit Memory(Log& log) : log(log) {}

  // A vector is known by its own address, which stays as it grows. A built-in array is known by that of its cells.
  int container_of(int site, const Array& array) { return container_at(site, identity_of(array), array.whole); }
  int container_of(int site, Value map) { return container_at(site, {map.address, map.type}, map); }

  void name(int site, const Array& array) { known.emplace(identity_of(array), Known{site, NONE}); }

  int column_of(int site, int holder, Value record, Value field) {
    const long offset = static_cast<const char*>(field.address) - static_cast<const char*>(record.address);
    for (const Column& column : containers[holder].columns)
      if (column.offset == offset && column.type == field.type) return column.container;
    const int column = add_container(site);
    containers[column].is_column = true;
    containers[holder].columns.push_back({column, offset, field.type});
    return column;
  }

  void renew(const void* address, Size size, bool have_ended) {
    const void* end = static_cast<const char*>(address) + size;
    auto each = known.lower_bound({address, nullptr});
    for (; each != known.end() && each->first.first < end; each = have_ended ? known.erase(each) : ++each) {
      if (each->second.container != NONE) containers[each->second.container].has_ended = true;
      each->second.container = NONE;
    }
  }

  // A row that turns up in another cell is another row, and so is any container in it.
  void place(Value value, Size size, Cell cell) {
    const auto found = places.emplace(Identity{value.address, value.type}, cell);
    Cell& old = found.first->second;
    if (old.container == cell.container && old.key == cell.key) return;
    old = cell;
    if (value.type->shape == Shape::other) renew(value.address, size, true);
  }

  const Cell* place_of(Value value) const {
    const auto found = places.find({value.address, value.type});
    return found == places.end() || containers[found->second.container].has_ended ? nullptr : &found->second;
  }

  // An object that is kept in no container gets a number of its own.
  Cell adopt(Value object) {
    if (loose == NONE) loose = add_container(NONE);
    const Cell cell = {loose, log.entry("object " + std::to_string(++loose_objects))};
    place(object, 0, cell);
    return cell;
  }

  std::vector<Container> containers;

 private:
  enum { NONE = -1 };
  using Identity = std::pair<const void*, const Type*>;

  struct Known {
    // The site that names it.
    int site, container;
  };

  struct ByAddress {
    Size operator()(const Identity& identity) const { return reinterpret_cast<Size>(identity.first); }
  };

  static Identity identity_of(const Array& array) {
    return {array.is_built_in ? array.data : array.whole.address, array.element};
  }

  int add_container(int site, const Cell* home = nullptr) {
    log.note("container", site, home ? home->container : NONE, home ? home->key : 0);
    containers.emplace_back();
    containers.back().is_row = home;
    return int(containers.size()) - 1;
  }

  int container_at(int site, Identity identity, Value whole) {
    auto found = known.find(identity);
    if (found == known.end()) found = known.emplace(identity, Known{site, NONE}).first;
    Known& own = found->second;
    if (own.container == NONE) own.container = add_container(own.site, place_of(whole));
    return own.container;
  }

  Log& log;
  std::map<Identity, Known> known;
  std::unordered_map<Identity, Cell, ByAddress> places;
  int loose = NONE, loose_objects = 0;
};

}  // namespace rootward
