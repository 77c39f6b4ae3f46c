//===- Parser.h - The grammar of inline PTX ---------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_PARSER_H
#define CARRYLANE_PTX_PARSER_H

#include "PTX/Syntax.h"

namespace carrylane::ptx {

/// Parses an asm template as it stands in IR. Only the form is checked; what
/// an opcode means is for its decoder.
///
/// \verbatim
///   template    ::= statement*
///   statement   ::= '{' | '}' | name ':' | declaration | instruction
///   declaration ::= '.reg' dotword+ register (',' register)* ';'
///   register    ::= name ('<' integer '>')?
///   instruction ::= ('@' scalar)? name dotword* (operand (',' operand)*)? ';'
///   operand     ::= scalar ('|' scalar)?
///                 | '{' scalar (',' scalar)* '}'
///                 | '[' scalar ('+' scalar)* ']'
///   scalar      ::= ('!' | '-')? (number | (name | asm-operand) dotword?)
/// \endverbatim
llvm::Expected<std::vector<Statement>> parse(llvm::StringRef Template);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_PARSER_H
