//===- Lexer.h - Tokens of inline PTX ---------------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The input is a template as it stands in IR: operand N is $N or ${N}, and a
// dollar sign is $$.
//
//===----------------------------------------------------------------------===//

#ifndef CARRYLANE_PTX_LEXER_H
#define CARRYLANE_PTX_LEXER_H

#include "PTX/AsmError.h"
#include <vector>

namespace carrylane::ptx {

enum class TokenKind {
  Name,        ///< vadd4, %laneid, t1
  DotWord,     ///< .u32 or .reg; the text has no dot
  Number,      ///< 12, 0x1fU, 0f3F800000, 1.5e-3
  String,      ///< "nounroll", with its quotes
  AsmOperand,  ///< $0; the text is the number
  Modified,    ///< ${0:c}
  Punctuation, ///< One character, or an operator such as <<
  End,
};

struct Token {
  TokenKind Kind;
  llvm::StringRef Text;
  Location Where;
};

/// Splits \p Template into tokens that point into it. The last one is End.
llvm::Expected<std::vector<Token>> tokenize(llvm::StringRef Template);

} // namespace carrylane::ptx

#endif // CARRYLANE_PTX_LEXER_H
