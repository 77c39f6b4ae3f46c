//===- WarpMacro.cpp - Show CARRYLANE_WARP_SIZE to the passes -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The value goes into the IR as a variable, since the passes may run in another
// process. With -save-temps the preprocessor does too, and its output has no
// macros. So there the value is written as an #ident, which also lets a
// compiler cache see it.
//
//===----------------------------------------------------------------------===//

#include "WarpMacro.h"
#include "Support/SourceHints.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace carrylane;

static constexpr StringRef WarpMacroName = "CARRYLANE_WARP_SIZE";

/// The number that the macro stands for, perhaps in parentheses or by way of
/// other macros. It is 0 for any other text, and nothing if there is no macro.
static std::optional<unsigned> evaluateWarpMacro(Preprocessor &PP) {
  const MacroInfo *Macro = PP.getMacroInfo(PP.getIdentifierInfo(WarpMacroName));
  if (!Macro)
    return std::nullopt;
  llvm::SmallPtrSet<const MacroInfo *, 4> Seen;
  while (Macro && Macro->isObjectLike() && Seen.insert(Macro).second) {
    ArrayRef<Token> Body = Macro->tokens();
    while (Body.size() > 2 && Body.front().is(tok::l_paren) &&
           Body.back().is(tok::r_paren))
      Body = Body.drop_front().drop_back();
    if (Body.size() != 1)
      break;
    if (uint8_t Size = 0;
        !StringRef(PP.getSpelling(Body[0])).rtrim("uUlL").getAsInteger(0, Size))
      return Size;
    Macro = Body[0].is(tok::identifier)
                ? PP.getMacroInfo(Body[0].getIdentifierInfo())
                : nullptr;
  }
  return 0;
}

namespace {

/// Writes an #ident for each definition, and for each later one that changes
/// its value.
class WarpIdentWriter : public PPCallbacks {
public:
  explicit WarpIdentWriter(Preprocessor &PP) : PP(PP) {}

  void update(SourceLocation Loc) {
    std::optional<unsigned> Size = evaluateWarpMacro(PP);
    if (!Size || Size == std::exchange(Written, Size))
      return;
    PPCallbacks &Output = *PP.getPPCallbacks();
    Output.PragmaDiagnosticPush(Loc, "clang");
    Output.PragmaDiagnostic(Loc, "clang", diag::Severity::Ignored,
                            "-Wpedantic");
    Output.Ident(Loc, ("\"" + WarpMacroName + "=" + Twine(*Size) + "\"").str());
    Output.PragmaDiagnosticPop(Loc, "clang");
  }

  void MacroDefined(const Token &Name, const MacroDirective *) override {
    if (Written == 0U || Name.getIdentifierInfo()->getName() == WarpMacroName)
      update(Name.getLocation());
  }

private:
  Preprocessor &PP;
  std::optional<unsigned> Written;
};

class WarpIdentReader : public PPCallbacks {
public:
  explicit WarpIdentReader(std::shared_ptr<std::optional<unsigned>> Size)
      : Size(std::move(Size)) {}

  void Ident(SourceLocation, StringRef Text) override {
    Text = Text.trim('"');
    if (unsigned Value = 0; Text.consume_front(WarpMacroName) &&
                            Text.consume_front("=") &&
                            !Text.getAsInteger(10, Value))
      *Size = Value;
  }

private:
  std::shared_ptr<std::optional<unsigned>> Size;
};

/// Clang runs no plugin's action when it only preprocesses, but it does run a
/// pragma's handler. The plugin's stamp holds this pragma.
struct StartPragma : PragmaHandler {
  StartPragma() : PragmaHandler("carrylane_start") {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &Name) override {
    if (!PP.getTargetInfo().getTriple().isAMDGCN())
      return;
    auto Owner = std::make_unique<WarpIdentWriter>(PP);
    WarpIdentWriter &Writer = *Owner;
    PP.addPPCallbacks(std::move(Owner));
    Writer.update(Name.getLocation());
  }
};

} // namespace

static PragmaHandlerRegistry::Add<StartPragma>
    PragmaRegistration("carrylane_start", "keep the warp size in -E output");

WarpMacro::WarpMacro(CompilerInstance &CI)
    : CI(CI), Size(std::make_shared<std::optional<unsigned>>()) {
  if (CI.getTarget().getTriple().isAMDGCN())
    CI.getPreprocessor().addPPCallbacks(
        std::make_unique<WarpIdentReader>(Size));
}

void WarpMacro::emit() {
  if (!CI.getTarget().getTriple().isAMDGCN())
    return;
  if (std::optional<unsigned> Defined = evaluateWarpMacro(CI.getPreprocessor()))
    *Size = Defined;
  if (!*Size)
    return;
  ASTContext &Context = CI.getASTContext();
  QualType Type = Context.IntTy;
  if (CI.getLangOpts().OpenCL)
    Type = Context.getAddrSpaceQualType(Type, LangAS::opencl_global);
  auto *Variable =
      VarDecl::Create(Context, Context.getTranslationUnitDecl(), {}, {},
                      &Context.Idents.get(hint::WarpSize), Type,
                      Context.getTrivialTypeSourceInfo(Type), SC_None);
  Variable->setInit(IntegerLiteral::Create(
      Context, Context.MakeIntValue(**Size, Context.IntTy), Context.IntTy, {}));
  Variable->setImplicit();
  Variable->addAttr(CUDADeviceAttr::CreateImplicit(Context));
  Variable->addAttr(NoDebugAttr::CreateImplicit(Context));
  CI.getASTConsumer().HandleTopLevelDecl(DeclGroupRef(Variable));
}
