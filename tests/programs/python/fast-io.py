# problem: luogu; forest: link
import atexit, io, os, sys
from array import array
read = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
sys.stdout = buffer = io.StringIO()
atexit.register(lambda: os.write(1, buffer.getvalue().encode()))
n, m = map(int, read().split())
link = array("i", range(n + 1))
def find(v):
    path = []
    while link[v] != v:
        path.append(v)
        v = link[v]
    for each in path:
        link[each] = v
    return v
for _ in range(m):
    z, a, b = map(int, read().split())
    if z == 1:
        link[find(b)] = find(a)
    else:
        print("Y" if find(a) == find(b) else "N")
exit()
