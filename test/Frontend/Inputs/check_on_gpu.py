"""usage: check_on_gpu.py CUBIN...

Runs builds of test/Inputs/kernels/handwritten.cu on an NVIDIA GPU, and compares
their results with Python's integers. Needs only the driver.
"""
import ctypes
import itertools
import random
import sys

MODULUS = 0x30644E72E131A029B85045B68181585D97816A916871CA8D3C208C16D87CFD47
R_INVERSE = pow(2**256, -1, MODULUS)
KERNELS = {
    "add256_ptx": lambda a, b: (a + b) % 2**256,
    "mont256_ptx": lambda a, b: a * b * R_INVERSE % MODULUS,
}
COUNT, BLOCK, BYTES = 65536, 256, 32

driver = ctypes.CDLL("libcuda.so.1")


def call(name, *arguments):
    status = getattr(driver, name)(*arguments)
    if status:
        sys.exit(f"{name} failed with CUDA error {status}")


def create(name, *arguments):
    """Calls a function whose first parameter receives a handle."""
    handle = ctypes.c_void_p()
    call(name, ctypes.byref(handle), *arguments)
    return handle


def upload(numbers):
    data = b"".join(number.to_bytes(BYTES, "little") for number in numbers)
    address = create("cuMemAlloc_v2", ctypes.c_size_t(len(data)))
    call("cuMemcpyHtoD_v2", address, data, ctypes.c_size_t(len(data)))
    return address


def run(kernel, pairs):
    buffers = [upload(numbers) for numbers in ([0] * COUNT, *zip(*pairs))]
    parameters = (ctypes.c_void_p * len(buffers))(*map(ctypes.addressof, buffers))
    call("cuLaunchKernel", kernel, COUNT // BLOCK, 1, 1, BLOCK, 1, 1, 0, None, parameters, None)
    data = ctypes.create_string_buffer(COUNT * BYTES)
    call("cuMemcpyDtoH_v2", data, buffers[0], ctypes.c_size_t(len(data)))
    return [int.from_bytes(data[at:at + BYTES], "little") for at in range(0, len(data), BYTES)]


edges = [0, 1, MODULUS - 2, MODULUS - 1]
edges += [2**bits - low for bits in range(32, 256, 32) for low in (0, 1)]
pairs = list(itertools.product(edges, repeat=2))
rng = random.Random(1)
pairs += [(rng.randrange(MODULUS), rng.randrange(MODULUS)) for _ in range(COUNT - len(pairs))]

call("cuInit", 0)
call("cuCtxSetCurrent", create("cuDevicePrimaryCtxRetain", 0))
failed = False
for cubin, (name, exact) in itertools.product(sys.argv[1:], KERNELS.items()):
    kernel = create("cuModuleGetFunction", create("cuModuleLoad", cubin.encode()), name.encode())
    wrong = sum(result != exact(*pair) for result, pair in zip(run(kernel, pairs), pairs))
    print(f"{cubin} {name}: {wrong} of {COUNT} wrong")
    failed |= wrong > 0
sys.exit(failed)
