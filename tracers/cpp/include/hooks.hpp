// What the rewritten program calls. Each hook leaves the work to the program's own operators, and tells the recorder.
#pragma once
#include "recorder.hpp"

namespace rootward {

template <class T> struct Bare { using Type = T; };
template <class T> struct Bare<const T> { using Type = T; };
template <class T> struct Bare<T&> : Bare<T> {};
template <class T> using ArrayFor = AsArray<typename Bare<T>::Type>;

// Overloads are tried in this order.
struct Last {};
struct First : Last {};

inline int at(int site) { return site; }

template <class... T> int at(int site, const T&... variables) {
  if (wants_variables(site)) {
    const Value values[] = {value_of(variables)...};
    note_variables(site, values, sizeof...(T));
  }
  return site;
}

template <class C> struct ArrayCells {
  C& array;
  Access access;

  template <class Index> auto operator[](Index index) -> decltype(array[index]) {
    access.element(ArrayFor<C>::of(array), index);
    return array[index];
  }

  template <class Index, class Own = C> auto at(Index index) -> decltype(some<Own>().at(index)) {
    array.at(index);
    return (*this)[index];
  }
};

template <class C> struct MapCells {
  using Key = typename C::key_type;
  C& map;
  Access access;

  template <class T> T& note(const Key& key, T& cell) {
    access.entry(value_of(map), value_of(key), value_of(cell));
    return cell;
  }

  template <class Result> Result note_insertion(Result result) {
    if (result.second) note(result.first->first, result.first->second);
    return result;
  }

  auto find(const Key& key) -> decltype(map.find(key)) {
    const auto found = map.find(key);
    access.entry(value_of(map), value_of(key), found == map.end() ? Value{} : value_of(found->second));
    return found;
  }

  template <class Own = C> auto operator[](const Key& key) -> decltype(some<Own>()[key]) { return note(key, map[key]); }
  template <class Own = C> auto at(const Key& key) -> decltype(some<Own>().at(key)) { return note(key, map.at(key)); }
  bool contains(const Key& key) { return find(key) != map.end(); }
  Size count(const Key& key) { return contains(key); }

  template <class Own = C> auto insert(const typename C::value_type& entry) -> decltype(some<Own>().insert(entry)) {
    return note_insertion(map.insert(entry));
  }

  template <class Own = C, class... T> auto emplace(T&&... parts) -> decltype(some<Own>().emplace()) {
    return note_insertion(map.emplace(static_cast<T&&>(parts)...));
  }
};

// What stands before a subscript or a method. Any container that is not traced stands for itself.
template <class C, class = void> struct AsMap {
  using Cells = C&&;
  static Cells of(C& other, Access) { return static_cast<C&&>(other); }
};

template <class C> struct AsMap<C&, decltype(void(some<typename Bare<C>::Type>()[some<typename C::key_type>()]))> {
  using Cells = MapCells<C>;
  static Cells of(C& map, Access access) { return {map, access}; }
};

template <class C, class = void> struct AsCells : AsMap<C> {};

template <class C> struct AsCells<C&, decltype(void(&ArrayFor<C>::of))> {
  using Cells = ArrayCells<C>;
  static Cells of(C& array, Access access) { return {array, access}; }
};

template <class T> struct AsCells<T*> : AsCells<T*&> {};

template <class C> typename AsCells<C>::Cells cells(int site, Use use, C&& container) {
  return AsCells<C>::of(container, Access(site, use));
}

template <class C> typename AsMap<C>::Cells entries(int site, Use use, C&& container) {
  return AsMap<C>::of(container, Access(site, use));
}

template <class T> T&& hold(T&& object) {
  hold_object(value_of(object));
  return static_cast<T&&>(object);
}

template <class Pointer> Pointer&& hold_pointee(Pointer&& pointer) {
  hold_object(value_of(*pointer));
  return static_cast<Pointer&&>(pointer);
}

using ArrayHook = void (*)(int site, const Array& array);

template <class C> auto if_array(ArrayHook hook, int site, C& array, First) -> decltype(void(ArrayFor<C>::of(array))) {
  hook(site, ArrayFor<C>::of(array));
}

template <class C> void if_array(ArrayHook, int, C&, Last) {}

// A loop is about to give each cell a name.
template <class C> C& each(int site, C& container) {
  if_array(place_cells, site, container, First());
  return container;
}

// All of its values are about to be counted or sorted.
template <class T> T&& counted(int site, T&& container) {
  if_array(note_whole, site, container, First());
  return static_cast<T&&>(container);
}

// It stands before a returned value, with a comma between. A value that cannot be shown takes the built-in comma.
struct Result {
  int site;

  template <class T, class = If<Encoder<typename Bare<T>::Type>::shape != Shape::other>> T&& operator,(T&& value) const {
    note_result(site, value_of(value));
    return static_cast<T&&>(value);
  }
};

// All of it is about to be overwritten.
template <class T> T&& replaced(T&& whole) {
  renew_containers(__builtin_addressof(whole), sizeof whole, false);
  return static_cast<T&&>(whole);
}

template <class T> T&& filled(int site, T&& container) {
  if_array(name_container, site, container, First());
  if_array([](int, const Array& array) { renew_containers(array.data, 1, false); }, site, container, First());
  return replaced(static_cast<T&&>(container));
}

// Lasts as long as a local variable, whose address may then go to another.
struct Local {
  const void* address;
  Size size;

  template <class C> Local(int site, C&& variable, const void* address, Size size) : address(address), size(size) {
    if_array(name_container, site, variable, First());
  }

  ~Local() { renew_containers(address, size, true); }
};

}  // namespace rootward
