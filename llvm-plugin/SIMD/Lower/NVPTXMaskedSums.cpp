//===- NVPTXMaskedSums.cpp - One mask for two -----------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Lower/NVPTXMaskedSums.h"
#include "SIMD/Recipes/NVPTXInstrs.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;
using namespace carrylane::nvptx;

namespace {
/// (a & low) + (b & low), or (a | top) - (b & low).
struct MaskedSum {
  Value *A, *B;
  uint32_t Top;
};
} // namespace

static std::optional<MaskedSum> matchMaskedSum(Instruction &I) {
  Value *A = nullptr, *B = nullptr;
  for (Lanes L : {Halves, Bytes}) {
    auto LowOf = [&](Value *&V) {
      return m_OneUse(m_And(m_Value(V), m_SpecificInt(L.lowBits())));
    };
    auto WithTop = m_OneUse(m_Or(m_Value(A), m_SpecificInt(L.topBits())));
    if (match(&I, m_Add(LowOf(A), LowOf(B))) ||
        match(&I, m_Sub(WithTop, LowOf(B))))
      return MaskedSum{A, B, L.topBits()};
  }
  return std::nullopt;
}

// Adding a's inverted top bits to a, or subtracting its own, leaves a known
// top bit in every lane, which a constant then corrects.
static Word fuse(bool IsAdd, Word A, Word B, uint32_t Top, bool ByHalves) {
  Word Mixed = blend(Top, IsAdd ? ~A : A, B);
  if (!ByHalves || looksUniform(A))
    return IsAdd ? A + Mixed - Top : A - Mixed + Top;
  // ptxas would join two plain adds into an IADD3.
  return IsAdd ? subHalves(addHalves(A, Mixed), A.constant(Top))
               : addHalves(subHalves(A, Mixed), A.constant(Top));
}

void carrylane::fuseMaskedSums(WordBuilder &Builder, const GPUInfo &Features) {
  for (Instruction *I : Builder.emitted()) {
    std::optional<MaskedSum> Sum = matchMaskedSum(*I);
    // A mask from another block may have left a loop, and then costs nothing.
    if (!Sum || any_of(I->operand_values(), [&](Value *Mask) {
          return cast<Instruction>(Mask)->getParent() != I->getParent();
        }))
      continue;
    Word A(Builder, Sum->A), B(Builder, Sum->B);
    // The mask would absorb the xor, which fusing has to compute.
    if (A.isXorWith(B))
      continue;
    Builder.forgetValues();
    Builder.replace(*I, [&] {
      return fuse(I->getOpcode() == Instruction::Add, A, B, Sum->Top,
                  Features.HasParallelPackedAdd);
    });
  }
}
