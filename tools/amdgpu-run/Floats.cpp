//===- Floats.cpp - Floating point, as bits -------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Floats.h"
#include "llvm/ADT/APFloat.h"
#include <cmath>

using namespace llvm;
using namespace carrylane;
using namespace carrylane::amdgpu;

static const fltSemantics &semanticsOf(unsigned Width) {
  return Width == 16   ? APFloat::IEEEhalf()
         : Width == 32 ? APFloat::IEEEsingle()
                       : APFloat::IEEEdouble();
}

static APFloat converted(APFloat Value, const fltSemantics &To) {
  bool IsInexact;
  Value.convert(To, RoundingMode::NearestTiesToEven, &IsInexact);
  return Value;
}

static APFloat fromBits(Int Bits, unsigned Width) {
  return APFloat(semanticsOf(Width), APInt(64, Bits).zextOrTrunc(Width));
}

static Int roundToBits(const APFloat &Value, unsigned Width) {
  return converted(Value, semanticsOf(Width)).bitcastToAPInt().getZExtValue();
}

double amdgpu::decodeFloat(Int Bits, unsigned Width) {
  return Width == 16   ? fromBits(Bits, Width).convertToDouble()
         : Width == 32 ? bit_cast<float>(uint32_t(Bits))
                       : bit_cast<double>(uint64_t(Bits));
}

Int amdgpu::encodeFloat(double Value, unsigned Width) {
  return Width == 16   ? roundToBits(APFloat(Value), Width)
         : Width == 32 ? bit_cast<uint32_t>(float(Value))
                       : bit_cast<uint64_t>(Value);
}

Int amdgpu::flushSubnormal(Int Bits, unsigned Width) {
  return fromBits(Bits, Width).isDenormal() ? Bits >> (Width - 1) << (Width - 1)
                                            : Bits;
}

unsigned amdgpu::classifyFloat(Int Bits, unsigned Width) {
  // LLVM took its order from this instruction.
  return countr_zero<unsigned>(fromBits(Bits, Width).classify());
}

/// The error is 1 ulp, and 2^29 for a double.
Int amdgpu::approximate(double Exact, Context X) {
  Int Nearest = encodeFloat(Exact, X.Width);
  if (!fromBits(Nearest, X.Width).isNormal())
    return Nearest;
  double Off = std::abs(decodeFloat(Nearest, X.Width)) - std::abs(Exact);
  Int Steps = (X.Width == 64 ? 1 << 29 : 1) - (Off * X.Mode.Error > 0);
  return Nearest + X.Mode.Error * Steps;
}

static int divisionScale(Context X) { return X.Width == 32 ? 64 : 128; }

Int amdgpu::scaleForDivision(double Value, double Divisor, double Dividend,
                             Context X) {
  const fltSemantics &Format = semanticsOf(X.Width);
  int Lowest = APFloat::semanticsMinExponent(Format);
  auto IsTiny = [&](long double N) { return std::ilogb(N) < Lowest; };
  auto Scale = [&](int Direction, bool ChangesQuotient) {
    return Int(ChangesQuotient) << X.Width |
           encodeFloat(std::ldexp(Value, Direction * divisionScale(X)),
                       X.Width);
  };
  if (Divisor == 0 || Dividend == 0 || !std::isfinite(Divisor) ||
      !std::isfinite(Dividend))
    return encodeFloat(NAN, X.Width);
  bool IsQuotientTiny = IsTiny(static_cast<long double>(Dividend) / Divisor);
  if (std::max(std::ilogb(Dividend), Lowest - 1) -
          std::max(std::ilogb(Divisor), Lowest - 1) >=
      (X.Width == 32 ? 96 : 768))
    return Scale(Value == Divisor, true);
  if (IsTiny(Divisor))
    return Scale(1, false);
  if (IsTiny(1.0L / Divisor))
    return Scale(-(!IsQuotientTiny || Value == Divisor), IsQuotientTiny);
  if (IsQuotientTiny)
    return Scale(Value == Dividend, true);
  return Scale(std::ilogb(Dividend) < Lowest + (X.Width == 32 ? 23 : 53),
               false);
}

Int amdgpu::fuseAndUnscale(double A, double B, double C, Context X) {
  auto Quad = [](double N) {
    return converted(APFloat(N), APFloat::IEEEquad());
  };
  APFloat Sum = Quad(A);
  // Rounding to odd makes the second rounding act as the only one.
  if (Sum.fusedMultiplyAdd(Quad(B), Quad(C), RoundingMode::TowardZero) &
      APFloat::opInexact)
    Sum = APFloat(APFloat::IEEEquad(), Sum.bitcastToAPInt() | 1);
  int Direction = !X.Control ? 0 : std::abs(C) >= 2 ? 1 : -1;
  return roundToBits(scalbn(Sum, Direction * divisionScale(X),
                            RoundingMode::NearestTiesToEven),
                     X.Width);
}

Int amdgpu::fixUpQuotient(double Quotient, double Divisor, double Dividend,
                          Context X) {
  double True = Dividend / Divisor;
  bool IsSpecial = Divisor == 0 || Dividend == 0 || !std::isfinite(Divisor) ||
                   !std::isfinite(Dividend);
  return encodeFloat(
      IsSpecial
          ? True
          : std::copysign(std::isfinite(Quotient) ? Quotient : INFINITY, True),
      X.Width);
}
