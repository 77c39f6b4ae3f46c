# What the test tools share with the plugin.
set(core_sources
  Frontend/Escapes.cpp
  Ops/Marker.cpp
  Ops/Ops.cpp
  PTX/Classify.cpp
  PTX/Constant.cpp
  PTX/FlagEffect.cpp
  PTX/Integer.cpp
  PTX/Lexer.cpp
  PTX/Parser.cpp
  PTX/Scan.cpp
  PTX/Scopes.cpp
  PTX/Video.cpp
  )

set(pass_sources
  CarryPass.cpp
  Families.cpp
  Lift/AMDGPUIntrinsics.cpp
  Lift/Annotations.cpp
  Lift/AsmRegisters.cpp
  Lift/CarryBits.cpp
  Lift/CarryNumbers.cpp
  Lift/CarryRegions.cpp
  Lift/DeviceVariables.cpp
  Lift/Estimates.cpp
  Lift/FlagCalls.cpp
  Lift/Helpers.cpp
  Lift/Idioms.cpp
  Lift/InlineAsm.cpp
  Lift/Integer.cpp
  Lift/IntegerArithmetic.cpp
  Lift/IntegerBits.cpp
  Lift/LiftPass.cpp
  Lift/LinkedCarry.cpp
  Lift/MathCalls.cpp
  Lift/NVCCRules.cpp
  Lift/PTXOnAMDGPU.cpp
  Lift/RecursiveChains.cpp
  Lift/Refusal.cpp
  Lift/ScalarVideo.cpp
  Lift/SharedCarry.cpp
  Lift/SplitChains.cpp
  Lift/SplitScopes.cpp
  Lift/Video.cpp
  Lift/WarpSize.cpp
  Lower/AMDGPUCarry.cpp
  Lower/AMDGPUSimd.cpp
  Lower/BytePermute.cpp
  Lower/CarryChains.cpp
  Lower/CarryColumns.cpp
  Lower/CarrySchedule.cpp
  Lower/CarryTarget.cpp
  Lower/CarryValues.cpp
  Lower/ChainLoops.cpp
  Lower/Choice.cpp
  Lower/CompareRules.cpp
  Lower/ContextRules.cpp
  Lower/GenericSimd.cpp
  Lower/IndexMasks.cpp
  Lower/KnownLanes.cpp
  Lower/KnownResults.cpp
  Lower/LaneTests.cpp
  Lower/LimbsPass.cpp
  Lower/LocalArrays.cpp
  Lower/LowerMarkers.cpp
  Lower/LowerPass.cpp
  Lower/MathPass.cpp
  Lower/NVPTXAlign.cpp
  Lower/NVPTXBytes.cpp
  Lower/NVPTXCarry.cpp
  Lower/NVPTXCopies.cpp
  Lower/NVPTXFeatures.cpp
  Lower/NVPTXFence.cpp
  Lower/NVPTXFlag.cpp
  Lower/NVPTXFlagSymbols.cpp
  Lower/NVPTXFuse.cpp
  Lower/NVPTXHalves.cpp
  Lower/NVPTXInstrs.cpp
  Lower/NVPTXLogic.cpp
  Lower/NVPTXRecompute.cpp
  Lower/NVPTXSelectors.cpp
  Lower/NVPTXSimd.cpp
  Lower/NVPTXTables.cpp
  Lower/NVPTXWarp.cpp
  Lower/Neighbours.cpp
  Lower/OneLane.cpp
  Lower/OrderCases.cpp
  Lower/PermutingSimd.cpp
  Lower/Remainder.cpp
  Lower/UsedBits.cpp
  Lower/VectorIdioms.cpp
  Lower/Vectors.cpp
  Lower/Word.cpp
  Ops/AsmCall.cpp
  Ops/CarryFlag.cpp
  Ops/CarryGraph.cpp
  Ops/CarryRange.cpp
  Ops/ExactMath.cpp
  Ops/FixedInput.cpp
  Ops/FlagFlow.cpp
  Ops/FoldPass.cpp
  Ops/LaneFacts.cpp
  Ops/Linking.cpp
  Ops/PureAsm.cpp
  Plugin.cpp
  Remarks.cpp
  Workarounds/AMDGPUAllOnes.cpp
  Workarounds/AMDGPUApertures.cpp
  Workarounds/AMDGPUCallSwaps.cpp
  Workarounds/AMDGPUByteSwap.cpp
  Workarounds/AMDGPUCarryFold.cpp
  Workarounds/AMDGPUClamp.cpp
  Workarounds/AMDGPUDivergence.cpp
  Workarounds/AMDGPUDivision.cpp
  Workarounds/AMDGPUDot.cpp
  Workarounds/AMDGPUFusedLiteral.cpp
  Workarounds/AMDGPUHalfRegisters.cpp
  Workarounds/AMDGPUHoistedValues.cpp
  Workarounds/AMDGPULoopMasks.cpp
  Workarounds/AMDGPUMergedReads.cpp
  Workarounds/AMDGPUMixedChain.cpp
  Workarounds/AMDGPUMul24.cpp
  Workarounds/AMDGPUNegatedCarry.cpp
  Workarounds/AMDGPUOpaque.cpp
  Workarounds/AMDGPUPass.cpp
  Workarounds/AMDGPURegisters.cpp
  Workarounds/AMDGPUScalarAsm.cpp
  Workarounds/AMDGPUSharedLogic.cpp
  Workarounds/AMDGPUSharedTest.cpp
  Workarounds/AMDGPUSignBytes.cpp
  Workarounds/AMDGPUSpilledMasks.cpp
  Workarounds/AMDGPUSubwords.cpp
  Workarounds/ClangBoolOperands.cpp
  Workarounds/ClangKernelBodies.cpp
  Workarounds/ClangPass.cpp
  Workarounds/ClangRegisterNames.cpp
  Workarounds/ClangScopedAtomics.cpp
  Workarounds/ClangUnsignedDPX.cpp
  Workarounds/Conversions.cpp
  Workarounds/Distance.cpp
  Workarounds/EarlyClobbers.cpp
  Workarounds/FunnelShifts.cpp
  Workarounds/MergedLoads.cpp
  Workarounds/NVPTXBackEnd.cpp
  Workarounds/NVPTXPass.cpp
  Workarounds/NVPTXShifts.cpp
  Workarounds/NVPTXSignatures.cpp
  Workarounds/NVPTXVectors.cpp
  Workarounds/OpaqueOperand.cpp
  Workarounds/OverlappingAccesses.cpp
  Workarounds/Ptxas/Asm.cpp
  Workarounds/Ptxas/Barriers.cpp
  Workarounds/Ptxas/Borrows.cpp
  Workarounds/Ptxas/Constants.cpp
  Workarounds/Ptxas/Division.cpp
  Workarounds/Ptxas/FloatStores.cpp
  Workarounds/Ptxas/FusedProducts.cpp
  Workarounds/Ptxas/Lop3.cpp
  Workarounds/Ptxas/NarrowLoads.cpp
  Workarounds/Ptxas/Neg16.cpp
  Workarounds/Ptxas/PackedResults.cpp
  Workarounds/Ptxas/Regrouping.cpp
  Workarounds/Ptxas/Selects.cpp
  Workarounds/Ptxas/ShortWinners.cpp
  Workarounds/Ptxas/Signs.cpp
  Workarounds/Ptxas/Values.cpp
  Workarounds/SignedIndices.cpp
  Workarounds/ToolkitOverflows.cpp
  )

add_compile_definitions(CARRYLANE_VERSION="${PROJECT_VERSION}")

if(CARRYLANE_IN_LLVM_BUILD)
  include_directories(${CMAKE_CURRENT_SOURCE_DIR})
  # A loaded module must take these from its tool, or it would have two of each.
  if(LLVM_CARRYLANE_LINK_INTO_TOOLS)
    set(LLVM_LINK_COMPONENTS Analysis Core Demangle Passes ScalarOpts Support TargetParser TransformUtils)
  endif()
  add_llvm_pass_plugin(Carrylane ${core_sources} ${pass_sources}
    PARTIAL_SOURCES_INTENDED DEPENDS intrinsics_gen)
  install(DIRECTORY include/carrylane TYPE INCLUDE COMPONENT Carrylane)
  return()
endif()

add_compile_options(-fno-exceptions)

add_library(CarrylaneCore STATIC ${core_sources})
target_include_directories(CarrylaneCore PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

# What carrylane.cfg names, without the test tools.
add_custom_target(carrylane-plugins)

add_carrylane_module(Carrylane ${pass_sources} SingleCopy.cpp)
# Parsing these is most of each file's compile time.
target_precompile_headers(Carrylane PRIVATE
  <llvm/Analysis/InstSimplifyFolder.h>
  <llvm/Analysis/ValueTracking.h>
  <llvm/IR/IRBuilder.h>
  <llvm/IR/IntrinsicInst.h>
  <llvm/IR/Module.h>
  <llvm/IR/PassManager.h>
  <llvm/IR/PatternMatch.h>
  <llvm/Transforms/Utils/Local.h>
  )

add_subdirectory(Frontend)
