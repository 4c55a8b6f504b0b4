# problem: luogu; forest: p
import sys
def main():
    data = sys.stdin.buffer.read().split()
    n, m = int(data[0]), int(data[1])
    p = list(range(n + 1))
    out = []
    for i in range(m):
        z, a, b = int(data[2 + 3 * i]), int(data[3 + 3 * i]), int(data[4 + 3 * i])
        while p[a] != a:
            p[a] = p[p[a]]
            a = p[a]
        while p[b] != b:
            p[b] = b = p[p[b]]
        if z == 1:
            p[a] = b
        else:
            out.append("Y" if a == b else "N")
    sys.stdout.write("\n".join(out) + "\n")
main()
