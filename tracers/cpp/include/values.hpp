// How the recorder sees a value of any type. No standard header is included, since its names might clash with the
// program's own, so the standard types are known by their members.
#pragma once

namespace rootward {

using Size = decltype(sizeof 0);
// A key or a value, as `tracers/README.md` describes it.
using Code = int;

// A `scalar` is a truth value or a fraction, which can be shown and is never a node.
enum class Shape { other, integer, character, scalar, text, pair, pointer };

struct Type;

struct Value {
  const void* address;
  const Type* type;
};

// There is one for each type, so its address tells types apart.
struct Type {
  Shape shape;
  Code (*encode)(const void* address);
  Value (*pointee)(const void* address);
  // The same type seen as a pair, if it is a record of two numbers. In a grid, that is a point.
  const Type* as_point;
};

Code integer_code(long long number);
Code truth_code(bool truth);
Code fraction_code(double number);
Code text_code(const char* bytes, Size length);
Code pair_code(Code first, Code second);
Code pointer_code(Value pointee);
Code other_code();

template <bool> struct Condition {};
template <> struct Condition<true> { using Met = void; };
template <bool isMet> using If = typename Condition<isMet>::Met;
template <class T> T& some();

template <class T> Value value_of(const volatile T& value);

template <class T, class = void> struct Encoder {
  static constexpr Shape shape = Shape::other;
  static Code encode(const T&) { return other_code(); }
};

template <class T> struct Encoder<T, decltype(If<!__is_class(T)>(), void(some<T>() % 2))> {
  static constexpr Shape shape = __is_same(T, char) ? Shape::character : Shape::integer;
  static Code encode(T number) { return integer_code(static_cast<long long>(number)); }
};

template <> struct Encoder<bool> {
  static constexpr Shape shape = Shape::scalar;
  static Code encode(bool truth) { return truth_code(truth); }
};

template <class T> struct Encoder<T, If<__is_same(T, float) || __is_same(T, double) || __is_same(T, long double)>> {
  static constexpr Shape shape = Shape::scalar;
  static Code encode(T number) { return fraction_code(static_cast<double>(number)); }
};

template <class T> struct Encoder<T, If<__is_same(typename T::traits_type::char_type, typename T::value_type)>> {
  static constexpr Shape shape = Shape::text;
  static Code encode(const T& text) { return text_code(reinterpret_cast<const char*>(text.data()), text.size()); }
};

template <class T> struct Encoder<T, decltype(void(some<typename T::second_type>()))> {
  static constexpr Shape shape = Shape::pair;
  static Code encode(const T& pair) {
    const Value first = value_of(pair.first), second = value_of(pair.second);
    const Code first_code = first.type->encode(first.address);
    return pair_code(first_code, second.type->encode(second.address));
  }
};

// The object that a pointer to one points at.
template <class T, class = void> struct Pointee {
  static constexpr bool exists = false;
  static Value of(const T&) { return {}; }
};

template <class T> struct Pointee<T*, If<__is_class(T)>> {
  static constexpr bool exists = true;
  static Value of(T* pointer) { return pointer ? value_of(*pointer) : Value{}; }
};

template <class T> struct Pointee<T, decltype(void(some<T>().use_count()), void(*some<T>().get()))> {
  static constexpr bool exists = true;
  static Value of(const T& shared) { return Pointee<typename T::element_type*>::of(shared.get()); }
};

template <class T> struct Encoder<T, If<Pointee<T>::exists>> {
  static constexpr Shape shape = Shape::pointer;
  static Code encode(const T& pointer) { return pointer_code(Pointee<T>::of(pointer)); }
};

template <class T> struct TypeOf;

template <class T, class = void> struct AsPoint {
  static constexpr const Type* type() { return nullptr; }
};

// The rewriter gives this member to each record of two numbers.
template <class T> struct AsPoint<T, decltype(void(some<typename T::rootward_coordinate>()))> {
  struct Point {
    using second_type = typename T::rootward_coordinate;
    second_type first, second;
  };
  static constexpr const Type* type() { return sizeof(T) == sizeof(Point) ? &TypeOf<Point>::type : nullptr; }
};

template <class T> struct TypeOf {
  static Code encode(const void* address) { return Encoder<T>::encode(*static_cast<const T*>(address)); }
  static Value pointee(const void* address) { return Pointee<T>::of(*static_cast<const T*>(address)); }
  static const Type type;
};
template <class T>
const Type TypeOf<T>::type = {Encoder<T>::shape, TypeOf<T>::encode, TypeOf<T>::pointee, AsPoint<T>::type()};

template <class T> Value value_of(const volatile T& value) {
  return {const_cast<const T*>(__builtin_addressof(value)), &TypeOf<T>::type};
}

// Cells that lie side by side: an array, a vector, or whatever a pointer points at.
struct Array {
  Value whole;
  const char* data;
  const Type* element;
  Size stride;
  // Both are negative if they are not known.
  long long length, capacity;
  // A built-in array's cells may never have been set.
  bool is_built_in;
};

template <class C, class T>
Array array_of(const C& whole, const T* data, long long length, long long capacity, bool is_built_in) {
  const char* bytes = reinterpret_cast<const char*>(data);
  return {value_of(whole), bytes, &TypeOf<T>::type, sizeof(T), length, capacity, is_built_in};
}

// Only a type that is an array has `of`.
template <class C, class = void> struct AsArray {};

template <class T, Size length> struct AsArray<T[length]> {
  static Array of(const T (&array)[length]) { return array_of(array, +array, length, length, true); }
};

template <class T> struct AsArray<T*, decltype(void(sizeof(T)))> {
  static Array of(T* const& pointer) { return array_of(pointer, pointer, -1, -1, true); }
};

// Accepted solutions often use the cells that they have only reserved, so a vector is as large as its capacity.
template <class C>
struct AsArray<C, decltype(If<Encoder<C>::shape == Shape::other>(), void(some<C>().data()[some<C>().capacity()]))> {
  static Array of(const C& vector) { return array_of(vector, vector.data(), vector.size(), vector.capacity(), false); }
};

template <template <class, Size> class Standard, class T, Size length>
struct AsArray<Standard<T, length>, decltype(void(some<Standard<T, length>>().data()[0]))> {
  static Array of(const Standard<T, length>& array) { return array_of(array, array.data(), length, length, true); }
};

}  // namespace rootward
