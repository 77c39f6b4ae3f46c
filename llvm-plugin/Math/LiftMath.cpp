//===- LiftMath.cpp - Library remainders into markers ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Math/LiftMath.h"
#include "IR/Calls.h"
#include "IR/GPU.h"
#include "Math/MathOps.h"
#include "Support/Debug.h"
#include "Support/Families.h"
#include "Support/Remarks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace carrylane;

/// LTO makes a user's function internal, and so like a linked library's.
static constexpr StringLiteral OwnMathAttribute = "carrylane-users-own";

namespace {
/// Users may define the names of C and OpenCL, but not the reserved ones.
enum class MathLibrary { Reserved, C, OpenCL };

struct MathFunction {
  MathOp Op;
  MathLibrary Library;
};
} // namespace

static bool hasMathSignature(const Function &F, MathOp Op) {
  Type *Ty = F.getReturnType();
  ArrayRef<Type *> Parameters = F.getFunctionType()->params();
  if (Op == MathOp::Remquo) {
    if (Parameters.empty() || !Parameters.back()->isPointerTy())
      return false;
    Parameters = Parameters.drop_back();
  }
  return isMathType(Ty) && !F.isVarArg() &&
         Parameters.size() == (Op == MathOp::Sqrt ? 1 : 2) &&
         count(Parameters, Ty) == ptrdiff_t(Parameters.size());
}

/// Whether \p Name is C's for \p Op on \p Ty. A GPU's long double is double.
static bool isCMathName(StringRef Name, MathOp Op, Type *Ty) {
  if (!Name.consume_front(nameOf(Op)))
    return false;
  return Ty->isDoubleTy()  ? Name.empty() || Name == "l"
         : Ty->isFloatTy() ? Name == "f"
                           : Ty->isHalfTy() && Name == "f16";
}

static bool isOCMLName(StringRef Name, MathOp Op, Type *Ty) {
  return !Ty->getScalarType()->isBFloatTy() &&
         Name == ("__ocml_" + nameOf(Op) + (Ty->isVectorTy() ? "_2f" : "_f") +
                  Twine(Ty->getScalarSizeInBits()))
                     .str();
}

/// Whether \p Name is the mangled name of OpenCL's \p Op on \p Ty.
static bool isOpenCLName(StringRef Name, MathOp Op, Type *Ty) {
  Type *Scalar = Ty->getScalarType();
  std::string Lanes;
  if (auto *Vector = dyn_cast<FixedVectorType>(Ty))
    Lanes = "Dv" + utostr(Vector->getNumElements()) + "_";
  StringRef Letter = Scalar->isDoubleTy()  ? "d"
                     : Scalar->isFloatTy() ? "f"
                                           : "Dh";
  if (Scalar->isBFloatTy() ||
      !Name.consume_front(("_Z" + Twine(nameOf(Op).size()) + nameOf(Op) +
                           Lanes + Letter + (Lanes.empty() ? Letter : "S_"))
                              .str()))
    return false;
  if (Op != MathOp::Remquo)
    return Name.empty();
  if (!Name.consume_front("P"))
    return false;
  // The address space is a vendor's qualifier, such as U3AS1.
  if (unsigned Length; Name.consume_front("U"))
    Name = Name.consumeInteger(10, Length) ? "" : Name.substr(Length);
  return Name == Lanes + "i";
}

static std::optional<MathFunction> identifyMath(const Function &F) {
  StringRef Name = GlobalValue::dropLLVMManglingEscape(F.getName());
  Type *Ty = F.getReturnType();
  for (MathOp Op : {MathOp::Fmod, MathOp::Remainder, MathOp::Remquo,
                    MathOp::Div, MathOp::Sqrt}) {
    if (!Name.contains(nameOf(Op)) || !hasMathSignature(F, Op))
      continue;
    auto IsCNameAfter = [&](StringRef Prefix) {
      return Name.starts_with(Prefix) &&
             isCMathName(Name.drop_front(Prefix.size()), Op, Ty);
    };
    if (IsCNameAfter("__carrylane_"))
      return {{Op, MathLibrary::Reserved}};
    // The libraries' square roots rightly follow the relaxed options.
    if (Op == MathOp::Div || Op == MathOp::Sqrt)
      continue;
    if (IsCNameAfter("__nv_") || isOCMLName(Name, Op, Ty))
      return {{Op, MathLibrary::Reserved}};
    if (IsCNameAfter(""))
      return {{Op, MathLibrary::C}};
    if (isOpenCLName(Name, Op, Ty))
      return {{Op, MathLibrary::OpenCL}};
  }
  return std::nullopt;
}

/// Clang leaves these marks in every CUDA and HIP module.
static bool isFromCUDAOrHIP(const Module &M) {
  return (M.getModuleFlag("nvvm-reflect-ftz") &&
          !M.getNamedMetadata("opencl.ocl.version")) ||
         any_of(M.globals(), [](const GlobalVariable &G) {
           return G.getName().starts_with("__hip_cuid_");
         });
}

static bool isUsersOwnMath(const Function &F, MathLibrary Library) {
  if (Library != MathLibrary::OpenCL)
    return Library == MathLibrary::C && !F.isDeclaration();
  // C++ overloads have the same names as OpenCL's.
  const Module &M = *F.getParent();
  if (F.hasFnAttribute(OwnMathAttribute) || isFromCUDAOrHIP(M))
    return true;
  // Clang makes a library internal as it links it, and mangles a user's static
  // function differently. Linked by other means, libclc shows by its helpers.
  return !F.isDeclaration() && !F.hasLocalLinkage() &&
         none_of(M, [](const Function &Other) {
           return Other.getName().contains("__clc_");
         });
}

/// Returns the remainder or other result, having stored any quotient.
static Value *emitMathCall(IRBuilderBase &Builder, MathOp Op,
                           SmallVector<Value *, 2> Arguments) {
  Builder.setIsFPConstrained(
      Builder.GetInsertBlock()->getParent()->hasFnAttribute(
          Attribute::StrictFP));
  if (Op != MathOp::Remquo)
    return ExactMath{Op, std::move(Arguments)}.emit(Builder);
  Value *Address = Arguments.pop_back_val();
  Value *Both = ExactMath{Op, std::move(Arguments)}.emit(Builder);
  Builder.CreateStore(Builder.CreateExtractValue(Both, 1), Address);
  return Builder.CreateExtractValue(Both, 0);
}

static void liftMathFunction(Function &F, MathFunction Math) {
  bool IsOwn = isUsersOwnMath(F, Math.Library), KeepsBody = IsOwn;
  if (IsOwn && Math.Library == MathLibrary::OpenCL)
    F.addFnAttr(OwnMathAttribute);
  for (CallBase *Call : callsTo(F)) {
    if (Call->isTerminator())
      continue;
    if (IsOwn || (Math.Library == MathLibrary::C && Call->isNoBuiltin())) {
      remarkDeclined(*Call, "MathKept",
                     "call of " + F.getName() + " left as written: " +
                         (IsOwn ? "the function is the program's own"
                                : "-fno-builtin applies to it"));
      KeepsBody = true;
      continue;
    }
    IRBuilder<> Builder(Call);
    Value *Result =
        emitMathCall(Builder, Math.Op, SmallVector<Value *, 2>(Call->args()));
    Result->takeName(Call);
    Call->replaceAllUsesWith(Result);
    Call->eraseFromParent();
  }
  if (KeepsBody)
    return;
  if (F.use_empty() && (F.isDeclaration() || F.hasLocalLinkage())) {
    F.eraseFromParent();
    return;
  }

  // A call through a pointer must give the same result.
  auto Linkage = F.isDeclaration() ? Function::InternalLinkage : F.getLinkage();
  F.deleteBody();
  F.setLinkage(Linkage);
  IRBuilder<> Builder(BasicBlock::Create(F.getContext(), "", &F));
  Builder.CreateRet(
      emitMathCall(Builder, Math.Op,
                   to_vector_of<Value *, 2>(make_pointer_range(F.args()))));
}

PreservedAnalyses LiftMathPass::run(Module &M, ModuleAnalysisManager &MAM) {
  if (!isGPU(M) || !isEnabled(Family::Remainder, M))
    return PreservedAnalyses::all();
  auto &FAM = MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
  bool Changed = false;
  for (Function &F : make_early_inc_range(M))
    if (std::optional<MathFunction> Math = identifyMath(F);
        Math && shouldRewrite(M, F.getName())) {
      FAM.clear(F, F.getName());
      liftMathFunction(F, *Math);
      Changed = true;
    }
  return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
}
