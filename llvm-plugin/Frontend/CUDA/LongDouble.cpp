//===- LongDouble.cpp - Layouts that differ -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Frontend/CUDA/LongDouble.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

/// A pointer among the members may well be to the host's own memory, so this
/// does not follow it.
static bool holdsLongDouble(QualType Whole) {
  llvm::SmallSetVector<const Type *, 8> Parts;
  auto Add = [&](QualType Part) {
    Parts.insert(Part.getCanonicalType()->getBaseElementTypeUnsafe());
  };
  Add(Whole);
  for (size_t Next = 0; Next != Parts.size(); ++Next) {
    const Type *Part = Parts[Next];
    if (Part->isSpecificBuiltinType(BuiltinType::LongDouble))
      return true;
    if (const auto *Complex = dyn_cast<ComplexType>(Part))
      Add(Complex->getElementType());
    const CXXRecordDecl *Record = Part->getAsCXXRecordDecl();
    if (!Record || !Record->hasDefinition())
      continue;
    Record = Record->getDefinition();
    for (const CXXBaseSpecifier &Base : Record->bases())
      Add(Base.getType());
    for (const FieldDecl *Field : Record->fields())
      Add(Field->getType());
  }
  return false;
}

void carrylane::diagnoseLongDoubleParameters(const FunctionDecl &F) {
  ASTContext &Context = F.getASTContext();
  const TargetInfo *Host = Context.getAuxTargetInfo();
  if (!Host || F.isDependentContext() ||
      Host->getLongDoubleWidth() ==
          Context.getTargetInfo().getLongDoubleWidth())
    return;
  DiagnosticsEngine &Diags = Context.getDiagnostics();
  for (const ParmVarDecl *Parameter : F.parameters()) {
    QualType Ty = Parameter->getType();
    if (holdsLongDouble(Ty->getPointeeType().isNull() ? Ty
                                                      : Ty->getPointeeType()))
      Diags.Report(
          Parameter->getLocation(),
          Diags.getCustomDiagID(
              DiagnosticsEngine::Error,
              "kernel parameter of type %0 involves 'long double', which has "
              "another size on the device than on the host; use 'double'"))
          << Ty;
  }
}
