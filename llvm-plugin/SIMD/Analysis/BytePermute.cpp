//===- BytePermute.cpp - Instructions that move whole bytes ---------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "SIMD/Analysis/BytePermute.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace carrylane;

static ByteSource decodePRMT(unsigned Code) {
  return {Code & 8 ? ByteSource::SpreadSign : ByteSource::Copy, Code / 4 % 2,
          Code % 4};
}

static ByteSource decodeVPerm(unsigned Code) {
  if (Code < 8)
    return {ByteSource::Copy, Code < 4, Code % 4};
  if (Code < 12)
    return {ByteSource::SpreadSign, Code < 10, Code % 2 * 2 + 1};
  return {Code == 12 ? ByteSource::Zeros : ByteSource::Ones};
}

/// The third operand holds a code of \p Width bits for each byte.
static BytePermute fromSelector(const KnownBits &Selector, unsigned Width,
                                ByteSource (*Decode)(unsigned)) {
  BytePermute Permute{{}, 2};
  for (auto [Byte, Sources] : enumerate(Permute.Sources)) {
    KnownBits Field = Selector.extractBits(Width, Byte * Width);
    // Codes beyond 15 all mean the same.
    if (Field.getMaxValue().ugt(15))
      Sources.push_back(Decode(16));
    for (unsigned Code = 0; Code != 16; ++Code)
      if (APInt Bits(Width, Code);
          !Bits.intersects(Field.Zero) && Field.One.isSubsetOf(Bits))
        Sources.push_back(Decode(Code));
  }
  return Permute;
}

static BytePermute fromFunction(function_ref<ByteSource(unsigned)> SourceOf) {
  BytePermute Permute;
  for (auto [Byte, Sources] : enumerate(Permute.Sources))
    Sources = {SourceOf(Byte)};
  return Permute;
}

std::optional<BytePermute>
carrylane::matchBytePermute(Instruction &I,
                            function_ref<KnownBits(unsigned)> BitsOf) {
  if (!I.getType()->isIntegerTy(32))
    return std::nullopt;
  auto *Call = dyn_cast<IntrinsicInst>(&I);
  Intrinsic::ID ID = Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic;
  if (ID == Intrinsic::nvvm_prmt)
    return fromSelector(BitsOf(2), 4, decodePRMT);
  if (ID == Intrinsic::amdgcn_perm)
    return fromSelector(BitsOf(2), 8, decodeVPerm);
  if (ID == Intrinsic::bswap)
    return fromFunction([](unsigned Byte) {
      return ByteSource{ByteSource::Copy, 0, 3 - Byte};
    });

  bool IsFunnel = ID == Intrinsic::fshl || ID == Intrinsic::fshr;
  uint64_t Count = 0;
  if ((!IsFunnel && !I.isShift()) ||
      !match(I.getOperand(IsFunnel ? 2 : 1), m_ConstantInt(Count)) ||
      Count % 8 || Count >= 32)
    return std::nullopt;
  // Each takes four bytes from the eight of a high and a low word.
  bool IsLeft = ID == Intrinsic::fshl || I.getOpcode() == Instruction::Shl;
  return fromFunction([&](unsigned Byte) -> ByteSource {
    unsigned From = Byte + (IsLeft ? 4 - Count / 8 : Count / 8);
    bool IsHigh = From >= 4;
    if (IsFunnel || IsHigh == IsLeft)
      return {ByteSource::Copy, IsFunnel && !IsHigh, From % 4};
    if (I.getOpcode() == Instruction::AShr)
      return {ByteSource::SpreadSign, 0, 3};
    return {ByteSource::Zeros};
  });
}
