"""Compares the machine code of generated kernels with the host; see docs/internals/testing.md."""
