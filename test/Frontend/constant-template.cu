// Newer Clangs take a constant expression as the template. It has no tokens to
// edit, so a single '%' stays an error there; the rest works.
// REQUIRES: clang-21
// DEFINE: %{clang} = %clang_bare %dialect -O0 -std=c++20 -S %s -o -
// RUN: %{clang} | FileCheck %s
// RUN: %{clang} -DERRORS -Xclang -verify -Xclang -verify-ignore-unexpected=note

struct View {
  const char *Text;
  constexpr const char *data() const { return Text; }
  constexpr unsigned long size() const { return __builtin_strlen(Text); }
};
constexpr char Half[] = ".hi";

// clang-format off
template <int N> __attribute__((device)) void dependent() {
  // CHECK: mul.hi 3 %laneid
  asm volatile((View{N ? "mul%0 %1 %%laneid" : ""}) :: "C"(Half), (View{"n"})(N));
}
template __attribute__((device)) void dependent<3>();

#ifdef ERRORS
__attribute__((device)) void errors(int X) {
  asm((View{"%laneid"}) : "=r"(X)); // expected-error {{invalid % escape}}
  asm((Missing) : "=r"(X));         // expected-error {{undeclared identifier}}
  asm("%laneid" :: (X)(X));         // expected-error + {{}}
}
#endif
