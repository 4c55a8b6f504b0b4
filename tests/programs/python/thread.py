# problem: luogu; forest: boss
import sys, threading
input = sys.stdin.readline
def main():
    n, m = map(int, input().split())
    boss = list(range(n + 1))
    find = lambda x: x if boss[x] == x else find(boss[x])
    for _ in range(m):
        z, a, b = map(int, input().split())
        if z == 1:
            boss[find(a)] = b if find(a) != find(b) else find(a)
        else:
            print("Y" if find(a) == find(b) else "N")
sys.setrecursionlimit(1 << 25)
threading.stack_size(1 << 26)
threading.Thread(target=main).start()
