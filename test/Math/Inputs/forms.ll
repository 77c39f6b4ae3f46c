; Kernels for check.py. A name ends with its type, after any vN for N lanes.

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare <2 x double> @_Z9remainderDv2_dS_(<2 x double>, <2 x double>)
declare <2 x double> @_Z6remquoDv2_dS_PU3AS1Dv2_i(<2 x double>, <2 x double>, ptr addrspace(1))
declare float @remainderf(float, float)
declare float @remquof(float, float, ptr)

define void @vector_v2_double(ptr %in, ptr %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %from = getelementptr [4 x double], ptr %in, i32 %thread
  %to = getelementptr [8 x double], ptr %out, i32 %thread
  %pairs = load <4 x double>, ptr %from, align 8
  %x = shufflevector <4 x double> %pairs, <4 x double> poison, <2 x i32> <i32 0, i32 2>
  %y = shufflevector <4 x double> %pairs, <4 x double> poison, <2 x i32> <i32 1, i32 3>
  %global = addrspacecast ptr %to to ptr addrspace(1)
  %a = frem <2 x double> %x, %y, !fpmath !{float 2.5}
  %b = call fast <2 x double> @_Z9remainderDv2_dS_(<2 x double> %x, <2 x double> %y)
  %c = call <2 x double> @_Z6remquoDv2_dS_PU3AS1Dv2_i(<2 x double> %x, <2 x double> %y, ptr addrspace(1) %global)
  %quotient = load <2 x i32>, ptr %to
  %wide = sext <2 x i32> %quotient to <2 x i64>
  %d = bitcast <2 x i64> %wide to <2 x double>
  %ab = shufflevector <2 x double> %a, <2 x double> %b, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %cd = shufflevector <2 x double> %c, <2 x double> %d, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %all = shufflevector <4 x double> %ab, <4 x double> %cd, <8 x i32> <i32 0, i32 1, i32 4, i32 5, i32 2, i32 3, i32 6, i32 7>
  store <8 x double> %all, ptr %to, align 8
  ret void
}

define void @strict_float(ptr %in, ptr %out) strictfp {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x() strictfp
  %px = getelementptr [2 x float], ptr %in, i32 %thread
  %py = getelementptr float, ptr %px, i32 1
  %pa = getelementptr [4 x float], ptr %out, i32 %thread
  %pb = getelementptr float, ptr %pa, i32 1
  %pc = getelementptr float, ptr %pa, i32 2
  %pd = getelementptr float, ptr %pa, i32 3
  %x = load float, ptr %px
  %y = load float, ptr %py
  %a = call float @llvm.experimental.constrained.frem.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %callee = load volatile ptr, ptr @pointer
  %b = call float %callee(float %x, float %y) strictfp
  %c = call float @remquof(float %x, float %y, ptr %pd) strictfp
  store float %a, ptr %pa
  store float %b, ptr %pb
  store float %c, ptr %pc
  ret void
}

@pointer = internal global ptr @remainderf

define void @frem_bfloat(ptr %in, ptr %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %px = getelementptr [2 x bfloat], ptr %in, i32 %thread
  %py = getelementptr bfloat, ptr %px, i32 1
  %to = getelementptr bfloat, ptr %out, i32 %thread
  %x = load bfloat, ptr %px
  %y = load bfloat, ptr %py
  %r = frem bfloat %x, %y
  %bits = bitcast bfloat %r to i16
  store i16 %bits, ptr %to
  ret void
}
