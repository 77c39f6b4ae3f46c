//===- NarrowLoads.cpp - The upper half of a short load -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// When ptxas splits a word that an 8-bit or 16-bit load has filled, it loads
// the upper half too, from the next address or the same one. That half should
// be zero, or the sign.
//
//===----------------------------------------------------------------------===//

#include "IR/InlineAsm.h"
#include "Workarounds/Ptxas/Barriers.h"
#include "Workarounds/Ptxas/Values.h"
#include "Workarounds/Ptxas/Workarounds.h"
#include "llvm/Analysis/DemandedBits.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::ptxas;

static bool mayExtend(const ptx::SpelledInstruction &I) {
  if (I.Opcode == "cvt")
    return is_contained({"u8", "s8", "u16", "s16"}, I.Modifiers.back().Text);
  return I.Opcode.starts_with("ld") && hasNarrowType(I);
}

static bool maySplit(const ptx::SpelledInstruction &I) {
  return isPacked(I) || isUnpacking(I) || readsElement(I);
}

/// Whether \p V may be bits that come straight from memory or a parameter.
static bool mayBeLoaded(const Value *V, SmallPtrSetImpl<const Value *> &Seen) {
  constexpr unsigned MaxValues = 32;
  if (const auto *Call = dyn_cast<CallBase>(V))
    return isa<IntrinsicInst>(Call) ? Call->mayReadFromMemory()
                                    : !isLoweredAsm(*Call);
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || !Seen.insert(I).second)
    return isa<Argument>(V);
  if (I->mayReadFromMemory() || Seen.size() > MaxValues)
    return true;
  bool Picks =
      isa<CastInst, ExtractElementInst, InsertElementInst, ShuffleVectorInst>(
          I) ||
      ((I->isShift() || I->getOpcode() == Instruction::And) &&
       isa<Constant>(I->getOperand(1)));
  return any_of(I->operands(), [&](const Use &U) {
    return (Picks || mayPassThrough(U)) && mayBeLoaded(U, Seen);
  });
}

/// Whether the back end or ptxas may make \p I a load into a wider register.
static bool mayBeNarrowLoad(Instruction &I, AsmIndex &Asm) {
  if (auto *Call = dyn_cast<CallBase>(&I))
    return (Asm.has(Call, mayExtend) || Asm.readsShared(Call)) &&
           !isLoweredAsm(*Call);
  bool Narrows = match(&I, m_And(m_Value(), m_Constant()));
  if (hasSubwords(&I)) {
    // A mask that keeps something of every element keeps both halves.
    Narrows = Narrows && !isKnownNonZero(I.getOperand(1), I.getDataLayout());
    // The other elements may be zeros.
    Narrows |= isa<InsertElementInst, ShuffleVectorInst>(I) &&
               any_of(drop_end(I.operands()), [](Value *V) {
                 return isa<Constant>(V) && !isa<UndefValue>(V);
               });
  } else {
    unsigned Width = I.getType()->getScalarSizeInBits();
    Narrows = (Narrows || isa<ZExtInst, SExtInst>(I) ||
               match(&I, m_Shr(m_Value(), m_Constant()))) &&
              Width >= WordBits &&
              ComputeNumSignBits(&I, I.getDataLayout()) + HalfBits >= Width;
  }
  SmallPtrSet<const Value *, 8> Seen;
  return Narrows && mayBeLoaded(&I, Seen);
}

static bool readsUpperHalf(Use &U, DemandedBits &Demanded, AsmIndex &Asm) {
  auto *I = cast<Instruction>(U.getUser());
  if (!holdsWords(U))
    return false;
  // A shift becomes an unpacking only if its result is cut to 16 bits.
  if (I->isShift() && !hasSubwords(U))
    return U.getOperandNo() == 0 && readsOnlyHalf(U, HalfBits, Demanded) &&
           Demanded.getDemandedBits(I).getActiveBits() <= HalfBits;
  return worksOnSubwords(U) || Asm.has(I, maySplit);
}

/// How many of the first sources of \p I are words that it may split.
static unsigned countSplitSources(const AsmStatement &Statement,
                                  const ptx::SpelledInstruction &I) {
  if (I.Opcode == "mov")
    return isUnpacking(I) ||
           ((I.hasModifier("b32") || I.hasModifier("b64")) &&
            Statement.has(readsElement) && I.Operands.size() == 2 &&
            I.Operands[0].Kind == ptx::OperandKind::Name);
  if (!isPacked(I))
    return 0;
  if (I.Opcode == "cvt")
    return I.Modifiers.back().Text.ends_with("16x2");
  if (I.Opcode == "set" || I.Opcode == "setp")
    return 2;
  bool Computes = is_contained(
      {"abs", "add", "ex2", "fma", "max", "min", "mul", "neg", "sub", "tanh"},
      I.Opcode);
  return Computes ? 3 : 0;
}

/// For a word that asm itself has loaded, or has kept under a name.
static std::optional<std::string>
protectInAsm(const AsmStatement &Statement, const ptx::SpelledInstruction &I) {
  unsigned Count = countSplitSources(Statement, I);
  if (!Count || isLoweredAsm(Statement.call()))
    return std::nullopt;
  return protectSources(I, [&](const ptx::Operand &Source) {
    return &Source - I.Operands.data() <= Count && Source.Elements.empty() &&
           !Statement.valueOf(Source) &&
           (Statement.has(mayExtend) || Statement.isSetElsewhere(Source));
  });
}

bool ptxas::keepNarrowLoadsWhole(Module &M, FunctionAnalysisManager &FAM) {
  constexpr Reason Why = {"NarrowLoad",
                          "kept an extended load in one piece, since ptxas "
                          "would take its upper half from memory"};
  AsmIndex Asm;
  SetVector<Value *> Words = collectInstructions(M, Asm, mayBeNarrowLoad);
  // Nothing beyond a barrier can be the load.
  addCopies(Words, [&](Use &U) {
    return mayPassThrough(U) && !readsUpperHalf(U, demandedBitsAt(U, FAM), Asm);
  });
  bool Changed = protectUses(Words.getArrayRef(), Barrier::Permute, FAM, Asm,
                             readsUpperHalf, Why);
  return respellAsm(M, ".", protectInAsm, Why) || Changed;
}
