//===- Pragmas.cpp - nvcc's pragmas ---------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Requests.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace {
/// The parser owns the pragma's handler, so that cannot be replaced. With its
/// name taken away, the pragma is an unknown one, as it is to nvcc.
class NoUnrollEraser : public PPCallbacks {
public:
  explicit NoUnrollEraser(Preprocessor &PP) : PP(PP) {}

  void PragmaDirective(SourceLocation, PragmaIntroducerKind Kind) override {
    Token Name;
    if (Kind != PIK___pragma && isNoUnrollNext())
      PP.LexUnexpandedToken(Name);
  }

private:
  // Other handlers read their line themselves, so this must not consume it.
  bool isNoUnrollNext() const {
    auto &Current = static_cast<Lexer &>(*PP.getCurrentLexer());
    StringRef Buffer = Current.getBuffer();
    Lexer Peek({}, PP.getLangOpts(), Buffer.begin(),
               Current.getBufferLocation(), Buffer.end());
    Peek.setParsingPreprocessorDirective(true);
    Token Name;
    Peek.LexFromRawLexer(Name);
    return Name.is(tok::raw_identifier) &&
           Name.getRawIdentifier() == "nounroll";
  }

  Preprocessor &PP;
};
} // namespace

void carrylane::readPragmasAsNVCC(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<NoUnrollEraser>(PP));
  for (StringRef Name : {"nv_diagnostic", "nv_diag_default", "nv_diag_error",
                         "nv_diag_once", "nv_diag_suppress", "nv_diag_warning",
                         "nv_exec_check_disable", "hd_warning_disable"})
    PP.AddPragmaHandler(new EmptyPragmaHandler(Name));
}
