// nvcc takes these default arguments, with these meanings.
// RUN: %nvptx --config=%config -fsyntax-only -Werror %s

constexpr int Count = 1;
constexpr int outer(int Count = Count) { return Count; }
static_assert(outer() == 1 && outer(2) == 2);

template <int Bits> struct Number {
  static constexpr int Count = Bits / 32;
  static constexpr int member(int *, int Count = Count + 1) { return Count; }
  using Stored = char;
};
static_assert(Number<256>::member(nullptr) == 9);

template <class T, class U = class T::Stored> constexpr int Size = sizeof(U);
static_assert(Size<Number<32>> == 1);

// Here the keyword is needed, since a function hides the class.
namespace hidden {
struct Name {};
void Name();
} // namespace hidden
template <class T = struct hidden::Name> struct Holder {};
Holder<> Held;
