; A kernel k(out, n) that runs BODY and stores v1 at out[thread].
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
k:
  s_load_dwordx4 s[4:7], s[0:1], 0x0
  v_lshlrev_b32 v9, 2, v0
  s_waitcnt lgkmcnt(0)
  BODY
  global_store_dword v9, v1, s[4:5]
  s_endpgm
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_group_segment_fixed_size 1024
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.kernels:
  - .args:
      - .offset: 0
        .size: 8
        .value_kind: global_buffer
      - .offset: 8
        .size: 4
        .value_kind: by_value
    .symbol: k.kd
.end_amdgpu_metadata
