"""usage: compare_counts.py STOCK OURS [SLACK]: fails if a kernel has grown by more than that."""
import sys

import count

stock, ours = ((count.sass_counts if path.endswith(".cubin") else count.amdgpu_counts)(path)
               for path in sys.argv[1:3])
slack = int(*sys.argv[3:])
assert stock and stock.keys() == ours.keys()
sys.exit("\n".join(f"{name}: {ours[name]} instructions, and {stock[name]} without the plugin"
                   for name in stock if ours[name] > stock[name] + slack) or 0)
