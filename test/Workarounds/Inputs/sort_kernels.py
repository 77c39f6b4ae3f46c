"""Copies cuobjdump's listing with its kernels in the order of their names."""
import sys

print(*sorted(sys.stdin.read().split("Function : ")[1:]), sep="")
