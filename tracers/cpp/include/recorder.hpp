// What the hooks tell the recorder, which is compiled apart from the program.
#pragma once
#include "values.hpp"

namespace rootward {

// What the expression round a cell does with it.
enum class Use {
  read,
  assign,
  // It works on what the cell holds, as `+=` does.
  update,
  // It may write to the cell, as `swap` does.
  change,
  // It gives the cell to a function that takes a reference.
  lend,
  // It gives the cell a name of its own.
  bind,
  // It goes on to a part of the cell.
  enter,
  // It takes the cell's address, or reads the input into it.
  point,
};

// One subscript, field or reference. It lasts until the end of its statement, by when any write has been made.
class Access {
 public:
  Access(int site, Use use) : site(site), use(use) {}
  ~Access();

  void element(const Array& array, long long index);
  // The cell has no address if the key is absent.
  void entry(Value map, Value key, Value cell);
  // A field of the object that was last held.
  void field(Value cell);
  void alias(Value cell);

  template <class T> T&& of_field(T&& cell) {
    field(value_of(cell));
    return static_cast<T&&>(cell);
  }

  template <class T> T& of_alias(T& cell) {
    alias(value_of(cell));
    return cell;
  }

  const int site;
  const Use use;
  bool is_watching = false;
};

// Lasts as long as one call of the program's.
struct Call {
  explicit Call(int site);
  ~Call();
};

bool wants_variables(int site);
void note_variables(int site, const Value* values, int count);
void note_result(int site, Value value);
void note_whole(int site, const Array& array);
// The program's line at this site is about to make a call, which may lead into one of its headers.
void note_line(int site);
void hold_object(Value object);
void name_container(int site, const Array& array);
void place_cells(int site, const Array& array);
// The containers in these bytes start again. If they have ended, their names go too.
void renew_containers(const void* address, Size size, bool have_ended);

}  // namespace rootward
