//===- DemandedLanes.cpp - Which bits of each word matter -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Analysis/DemandedLanes.h"
#include "SIMD/Analysis/BytePermute.h"
#include "SIMD/Ops/Marker.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

UsedBits::UsedBits(ArrayRef<Instruction *> Code, const Masks &Known) {
  for (Instruction *I : Code)
    if (I->getType()->isIntegerTy(32))
      Bits[I] = 0;
  SetVector<Instruction *> Readers(Code.begin(), Code.end());
  while (!Readers.empty()) {
    Instruction *Reader = Readers.pop_back_val();
    if (Known.contains(Reader) && !(of(*Reader) & ~Known.at(Reader)))
      continue;
    for (const Use &U : Reader->operands()) {
      auto It = Bits.find(dyn_cast<Instruction>(U));
      if (It == Bits.end() || It->second == UINT32_MAX)
        continue;
      if (uint32_t More = of(U) & ~It->second) {
        It->second |= More;
        Readers.insert(cast<Instruction>(U));
      }
    }
  }
}

uint32_t UsedBits::of(const Instruction &I) const {
  auto It = Bits.find(&I);
  return It == Bits.end() ? UINT32_MAX : It->second;
}

static uint32_t usedByPermute(const BytePermute &Permute, unsigned Operand,
                              uint32_t Result) {
  if (Permute.Selector == Operand)
    return UINT32_MAX;
  uint32_t Used = 0;
  for (auto [Byte, Sources] : enumerate(Permute.Sources))
    for (ByteSource Source : Sources) {
      int Wanted = Bytes.extract(Result, Byte, Unsigned);
      if (Source.Operand == Operand && Source.Kind == ByteSource::Copy)
        Used |= Bytes.place(Wanted, Source.Byte);
      if (Source.Operand == Operand && Source.Kind == ByteSource::SpreadSign)
        Used |= Bytes.place(Wanted ? 0x80 : 0, Source.Byte);
    }
  return Used;
}

uint32_t UsedBits::of(const Use &U) const {
  auto &I = *cast<Instruction>(U.getUser());
  // Any bit may decide whether the result is poison.
  if (I.hasPoisonGeneratingAnnotations())
    return UINT32_MAX;
  if (isa<TruncInst>(I))
    return maskTrailingOnes<uint32_t>(I.getType()->getIntegerBitWidth());
  uint32_t Result = of(I);
  if (std::optional<MarkerCall> Marker = matchMarker(&I))
    return Marker->Operands.size() == 3 ? UINT32_MAX
                                        : Marker->O.L.wholeLanes(Result);
  if (std::optional<BytePermute> Permute =
          matchBytePermute(I, [&](unsigned Operand) {
            auto *C = dyn_cast<ConstantInt>(I.getOperand(Operand));
            return C ? KnownBits::makeConstant(C->getValue()) : KnownBits(32);
          }))
    return usedByPermute(*Permute, U.getOperandNo(), Result);

  uint64_t C = 0;
  bool ByConstant =
      isa<BinaryOperator>(I) && match(I.getOperand(1), m_ConstantInt(C));
  if (I.isShift() && (!ByConstant || C >= 32))
    return UINT32_MAX;
  switch (I.getOpcode()) {
  case Instruction::And:
    return ByConstant ? Result & C : Result;
  case Instruction::Or:
    return Result & ~C;
  case Instruction::Xor:
  case Instruction::Select:
  case Instruction::PHI:
    return Result;
  case Instruction::Shl:
    return Result >> C;
  case Instruction::LShr:
    return Result << C;
  case Instruction::AShr:
    return Result << C | (Result & ~(UINT32_MAX >> C) ? 1u << 31 : 0);
  case Instruction::Add:
  case Instruction::Sub:
  case Instruction::Mul:
    return maskTrailingOnes<uint32_t>(bit_width(Result));
  default:
    return UINT32_MAX;
  }
}
