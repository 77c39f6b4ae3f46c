/*===- __carrylane_leniency.h - C++ that nvcc lets through ------*- C++ -*-===*\
 *
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
\*===----------------------------------------------------------------------===*/

#ifndef CARRYLANE_NVCC_CARRYLANE_LENIENCY_H
#define CARRYLANE_NVCC_CARRYLANE_LENIENCY_H

// Clang makes these errors by default, yet compiles them as nvcc does. Flags in
// the config file would reach host compiles too.
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#pragma clang diagnostic ignored "-Wdtor-typedef"
#pragma clang diagnostic ignored "-Welaborated-enum-class"
#pragma clang diagnostic ignored "-Wenum-constexpr-conversion"
#pragma clang diagnostic ignored "-Wincrement-bool"
#pragma clang diagnostic ignored "-Winvalid-constexpr"
#pragma clang diagnostic ignored "-Wmissing-template-arg-list-after-template-kw"
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wreserved-user-defined-literal"
#pragma clang diagnostic ignored "-Wstatic-float-init"
#pragma clang diagnostic warning "-Winvalid-gnu-asm-cast"
#pragma clang diagnostic warning "-Wreturn-mismatch"

#endif // CARRYLANE_NVCC_CARRYLANE_LENIENCY_H
