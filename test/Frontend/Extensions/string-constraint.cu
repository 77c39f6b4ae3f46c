// DEFINE: %{clang} = %clang_bare %dialect -std=c++17 -Wall -Werror -O1 \
// DEFINE:   -I%root/test/Frontend/Inputs -S
// RUN: %{clang} -include strings.h %s -o - | FileCheck %s
// RUN: %{clang} -include strings.h %s --cuda-host-only -o %t.s
// RUN: %{clang} -fpch-instantiate-templates -Xclang -emit-pch \
// RUN:   %root/test/Frontend/Inputs/strings.h -o %t.pch
// RUN: %{clang} -Xclang -include-pch -Xclang %t.pch %s -o - | FileCheck %s

constexpr char Half[] = ".hi";
constexpr char Empty[] = "";
constexpr char Padded[8] = "ab";
constexpr char Unterminated[] = {'x', 'y'};
const char Special[] = "%tid.x %%a %1 $0 {|}";
constexpr char Long[] = "a first line that is longer than the template\nsecond";
constexpr const char *pick(bool First) { return First ? Half : Padded; }

__device__ void forms(unsigned *P) {
  // CHECK: mul.hi.u32 [[R:%r[0-9]+]], [[R]], 7;
  asm volatile("mul%1.u32 %0, %0, %2;" : "+r"(*P) : "C"(Half), "n"(7));
  // CHECK: <> <ab> <xy> <abab>
  asm volatile("<%0> <%1> <%2> <%1%[again]>" ::"C"(Empty), "C"(Padded),
               "C"(Unterminated), [again] "C"(pick(false)), "C"(&Half[0]));
  // The text is never read as a template.
  // CHECK: <%tid.x %%a %1 $0 {|}> %tid.hi
  asm volatile("<%0> %tid%1" ::"C"(Special), "C"(Half));
  // CHECK:      longer than the template
  // CHECK-NEXT: second 3
  asm volatile("%0 %1" ::"C"(Long), "n"(3));
  // CHECK: lambda local
  [](auto) {
    static constexpr char Local[] = "local";
    asm volatile("lambda %0" ::"C"(Local));
  }(0);
}

__device__ void templates(float *P) {
  // CHECK: add.rp.f32 {{.*}} // %laneid
  // CHECK: add.rm.f32 {{.*}} // %laneid
  *P = add<false>(add<true>(*P));
  // CHECK-COUNT-2: shared %0 %% 1
  early();
  shared<char>();
}
