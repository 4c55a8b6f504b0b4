// C++23 lets a lambda take itself, with `this`. Before g++ 14 and Clang 19, a wrapper has to pass it.
#pragma once

#ifdef __cpp_explicit_this_parameter
#define ROOTWARD_this this
#define ROOTWARD_RECURSIVE(...) __VA_ARGS__
#else
#define ROOTWARD_this
#define ROOTWARD_RECURSIVE(...) rootward::recursive(__VA_ARGS__)

namespace rootward {

template <class Lambda> struct Recursive {
  mutable Lambda lambda;

  template <class... T> decltype(auto) operator()(T&&... arguments) const {
    return lambda(*this, static_cast<T&&>(arguments)...);
  }
};

template <class Lambda> Recursive<Lambda> recursive(Lambda lambda) { return {lambda}; }

}  // namespace rootward
#endif
