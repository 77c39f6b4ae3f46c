// DEFINE: %{flags} = %dialect -std=c++17 -Werror -I%root/test/Frontend/Inputs
// DEFINE: %{check} = -S -o - \
// DEFINE:   | sed -nE 's/.*place ([0-9]+) .*, %%laneid;/\1/p' \
// DEFINE:   | sort -nu | diff - %t.places
// RUN: seq 23 > %t.places
// RUN: %clang_bare %{flags} -include contexts.h %s %{check}
// RUN: %clang_bare %{flags} -include contexts.h %s -O2 -g %{check}
// RUN: %clang_bare %{flags} -include contexts.h %s --cuda-host-only -S -o %t.s

// The same from a precompiled header, however much of it is parsed early.
// DEFINE: %{mode} =
// DEFINE: %{pch} = %clang_bare %{flags} %{mode} -S -Xclang -emit-pch \
// DEFINE:   %root/test/Frontend/Inputs/contexts.h -o %t.pch && \
// DEFINE:   %clang_bare %{flags} %{mode} -Xclang -include-pch -Xclang %t.pch %s
// RUN: %{pch} %{check}
// REDEFINE: %{mode} = -fpch-instantiate-templates
// RUN: %{pch} %{check}
// REDEFINE: %{mode} = -fdelayed-template-parsing
// RUN: %{pch} %{check}

template __device__ unsigned dependent<7>();

__device__ unsigned macroFromHeader() { READ(23); }

__device__ void useAll(unsigned *Out) {
  Members M;
  Class<9> C;
  shared<int>();
  shared<char>();
  *Out = outer::nested() + M.inlineMember() + M.outOfLine() + inlineFriend(M) +
         dependent<6>() + dependent<7>() + C.member() + templateFriend(C) +
         defaultArgument<12>() + Variable<13>() + localClass<14>() +
         fold<15, 16>() + branch<true>() + hostDevice() + lambdas();
}
