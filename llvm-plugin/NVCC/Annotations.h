//===- Annotations.h - Reading the front end's hints ------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_NVCC_ANNOTATIONS_H
#define CARRYLANE_NVCC_ANNOTATIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace llvm {
class GlobalObject;
class Module;
} // namespace llvm

namespace carrylane {

struct Annotation {
  llvm::GlobalObject *Subject;
  llvm::StringRef Text;
};

/// Removes from \p M, and returns, the annotations that have one of \p Texts.
/// Left there, they would keep their subjects alive.
llvm::SmallVector<Annotation>
takeAnnotations(llvm::Module &M, llvm::ArrayRef<llvm::StringRef> Texts);

} // namespace carrylane

#endif // CARRYLANE_NVCC_ANNOTATIONS_H
