"""Compares the machine code of generated kernels with the host; see docs/crosscheck.md."""
