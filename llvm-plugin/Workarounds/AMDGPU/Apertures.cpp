//===- Apertures.cpp - Find the apertures in a callee ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A flat pointer to scratch memory or LDS has that memory's aperture as its
// upper half. Before GFX9 no register holds the apertures, and from code object
// version 5 they are implicit arguments of the kernel. The back end reads them
// through the pointer to the kernel's arguments, which a callee does not have,
// and so from a null pointer. This reads them through the pointer to the
// implicit arguments, which a callee is given.
//
//===----------------------------------------------------------------------===//

#include "IR/GPU.h"
#include "Support/Remarks.h"
#include "Workarounds/AMDGPU/Opaque.h"
#include "Workarounds/AMDGPU/Workarounds.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static bool readsAperturesFromNull(const Function &F) {
  const Module &M = *F.getParent();
  const auto *Version = mdconst::extract_or_null<ConstantInt>(
      M.getModuleFlag("amdhsa_code_object_version"));
  return F.getCallingConv() != CallingConv::AMDGPU_KERNEL &&
         is_contained({7U, 8U}, GPUInfo(F).GFX) &&
         Triple(M.getTargetTriple()).getOS() == Triple::AMDHSA &&
         (!Version || Version->getZExtValue() >= 500);
}

/// The address space whose aperture \p I needs, if any.
static std::optional<unsigned> apertureOf(const Instruction &I) {
  if (match(&I, m_Intrinsic<Intrinsic::amdgcn_is_private>()))
    return AMDGPUAS::PRIVATE_ADDRESS;
  if (match(&I, m_Intrinsic<Intrinsic::amdgcn_is_shared>()))
    return AMDGPUAS::LOCAL_ADDRESS;
  const auto *Cast = dyn_cast<AddrSpaceCastInst>(&I);
  if (Cast && Cast->getDestAddressSpace() == AMDGPUAS::FLAT_ADDRESS &&
      is_contained<unsigned>(
          {AMDGPUAS::PRIVATE_ADDRESS, AMDGPUAS::LOCAL_ADDRESS},
          Cast->getSrcAddressSpace()))
    return Cast->getSrcAddressSpace();
  return std::nullopt;
}

static Value *emitAperture(IRBuilderBase &B, unsigned Space) {
  constexpr unsigned PrivateBaseOffset = 192, SharedBaseOffset = 196;
  Value *Arguments = B.CreateIntrinsic(B.getPtrTy(AMDGPUAS::CONSTANT_ADDRESS),
                                       Intrinsic::amdgcn_implicitarg_ptr, {});
  Value *Address = B.CreateConstInBoundsGEP1_32(
      B.getInt8Ty(), Arguments,
      Space == AMDGPUAS::PRIVATE_ADDRESS ? PrivateBaseOffset
                                         : SharedBaseOffset);
  return B.CreateZExt(B.CreateLoad(B.getInt32Ty(), Address), B.getInt64Ty());
}

static Value *emitWithAperture(Instruction &I, Value *Aperture) {
  IRBuilder<> B(&I);
  const DataLayout &DL = I.getDataLayout();
  Value *Pointer = I.getOperand(0);
  Value *Bits = B.CreatePtrToInt(Pointer, DL.getIntPtrType(Pointer->getType()));
  if (!isa<AddrSpaceCastInst>(I))
    return B.CreateICmpEQ(B.CreateLShr(Bits, LimbBits), Aperture);

  Value *Base = B.CreateShl(Aperture, LimbBits);
  if (auto *Ty = dyn_cast<VectorType>(I.getType()))
    Base = B.CreateVectorSplat(Ty->getElementCount(), Base);
  Value *Flat = B.CreateIntToPtr(
      B.CreateOr(Base, B.CreateZExt(Bits, Base->getType())), I.getType());
  if (isa<AllocaInst, GlobalVariable>(Pointer))
    return Flat;
  // The null pointer of these spaces is all ones.
  return B.CreateSelect(
      B.CreateICmpEQ(Bits, Constant::getAllOnesValue(Bits->getType())),
      Constant::getNullValue(I.getType()), Flat);
}

bool carrylane::avoidNullApertures(Function &F, const UniformityInfo &) {
  if (!readsAperturesFromNull(F))
    return false;
  SmallVector<Constant *> Shared;
  for (GlobalVariable &G : F.getParent()->globals())
    if (G.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS)
      Shared.push_back(&G);
  bool Changed = convertUsersOfConstantsToInstructions(Shared, &F);

  SmallDenseMap<unsigned, Value *, 2> Apertures;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<unsigned> Space = apertureOf(I);
    if (!Space)
      continue;
    Value *&Aperture = Apertures[*Space];
    if (!Aperture) {
      remarkRewritten(I, "Aperture",
                      "read an aperture from the implicit arguments, since the "
                      "AMDGPU back end would read it from a null pointer");
      BasicBlock &Entry = F.getEntryBlock();
      IRBuilder<> B(&Entry, Entry.getFirstNonPHIOrDbgOrAlloca());
      Aperture = emitAperture(B, *Space);
    }
    I.replaceAllUsesWith(emitWithAperture(I, Aperture));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}
