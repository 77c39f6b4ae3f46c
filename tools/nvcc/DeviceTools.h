//===- DeviceTools.h - From PTX to what the host links ----------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_TOOLS_NVCC_DEVICETOOLS_H
#define CARRYLANE_TOOLS_NVCC_DEVICETOOLS_H

#include "Architectures.h"

namespace carrylane::nvcc {

struct Session;

/// A fat binary's contents, as arguments of fatbinary.
using Images = Command;

Images imageOf(llvm::StringRef Kind, Arch For, llvm::StringRef File);

void assemble(Session &S, llvm::StringRef PTX, Arch GPU, llvm::StringRef Cubin);

/// Makes what \p Target asks for of \p PTX, which came from \p Source.
Images assembleFor(Session &S, const DeviceTarget &Target,
                   llvm::StringRef Source, llvm::StringRef PTX);

void writeFatbin(Session &S, const Images &Contents, llvm::StringRef Fatbin);

/// Makes an object that holds relocatable device code and no host code.
void wrapInObject(Session &S, const Images &Contents, llvm::StringRef Object);

enum class LinkedForm { Cubin, Fatbin, Object };

/// Links the relocatable device code in \p Inputs. Under -r an object can be
/// linked again, and otherwise it registers the code when the program starts.
void linkDeviceCode(Session &S, const Command &Inputs, LinkedForm Form,
                    llvm::StringRef Output);

} // namespace carrylane::nvcc

#endif // CARRYLANE_TOOLS_NVCC_DEVICETOOLS_H
