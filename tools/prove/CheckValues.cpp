//===- CheckValues.cpp - carrylane-check-values ---------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Compares the specification, and the plugin's constant folding, with values
// that a GPU gave. Each row of the table starts with the operands. A heading is
// an operand's letter, an intrinsic, or a video instruction on $0 to $3.
//
//===----------------------------------------------------------------------===//

#include "EncodeAsm.h"
#include "SIMD/Ops/Ops.h"
#include "Spec.h"
#include "Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/LineIterator.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;
using namespace carrylane;

static cl::opt<std::string> Path(cl::Positional, cl::Required,
                                 cl::desc("<table.tsv>"));

/// Every value that we can derive for \p Heading on the operands a, b and c.
static SmallVector<uint32_t, 2> predict(StringRef Heading,
                                        ArrayRef<uint32_t> Operands) {
  static z3::context Z3;
  static LLVMContext Context;
  std::vector<z3::expr> Terms;
  for (uint32_t Operand : Operands)
    Terms.push_back(Z3.bv_val(Operand, 32));

  if (!Heading.consume_front("__")) {
    Type *Word = Type::getInt32Ty(Context);
    auto *Asm =
        InlineAsm::get(FunctionType::get(Word, {Word, Word, Word}, false),
                       Heading, "=r,r,r,r", false);
    return {encodeAsm(*Asm, Terms).simplify().get_numeral_uint()};
  }
  std::optional<Op> O = Op::fromName(Heading);
  std::optional<z3::expr> Term;
  if (O)
    Term =
        spec::operation(Heading, ArrayRef(Terms).take_front(O->numOperands()));
  if (!Term)
    fail("no specification for " + Heading);
  return {Term->simplify().get_numeral_uint(),
          O->evaluate(Operands.take_front(O->numOperands()))};
}

int main(int Argc, char **Argv) try {
  cl::ParseCommandLineOptions(Argc, Argv, "Checks recorded values\n");
  auto File = OrExit(errorOrToExpected(MemoryBuffer::getFileOrSTDIN(Path)));
  line_iterator Line(*File, /*SkipBlanks=*/true, '#');
  auto Headings = to_vector(split(Line->trim(), '\t'));

  unsigned Agreed = 0, Wrong = 0;
  for (++Line; !Line.is_at_end(); ++Line) {
    uint32_t Operands[3] = {};
    auto Cells = to_vector(split(Line->trim(), '\t'));
    for (auto [Heading, Cell] : zip_equal(Headings, Cells)) {
      uint32_t Recorded = 0;
      if (Cell.getAsInteger(16, Recorded))
        fail("'" + Cell + "' is no hexadecimal word");
      if (is_contained({"a", "b", "c"}, Heading)) {
        Operands[Heading[0] - 'a'] = Recorded;
        continue;
      }
      auto Values = predict(Heading, Operands);
      bool Agrees = all_equal(Values) && Values[0] == Recorded;
      ++(Agrees ? Agreed : Wrong);
      if (!Agrees)
        outs() << "WRONG line " << Line.line_number() << ": " << Heading
               << '\n';
    }
  }
  outs() << Agreed << " agree, " << Wrong << " wrong\n";
  return Wrong || !Agreed;
} catch (const z3::exception &Problem) {
  fail(Problem.msg());
}
