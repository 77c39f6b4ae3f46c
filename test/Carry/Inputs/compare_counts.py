"""usage: compare_counts.py STOCK OURS: fails if a kernel has become longer."""
import sys

import count

stock, ours = ((count.sass_counts if path.endswith(".cubin") else count.amdgpu_counts)(path)
               for path in sys.argv[1:])
assert stock and stock.keys() == ours.keys()
sys.exit("\n".join(f"{name}: {ours[name]} instructions, and {stock[name]} without the plugin"
                   for name in stock if ours[name] > stock[name]) or 0)
