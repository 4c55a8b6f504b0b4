# problem: luogu; forest: leader
def find(arr, i):
    return i if arr[i] == -1 else find(arr, arr[i])
def union(arr, a, b):
    x, y = find(arr, a), find(arr, b)
    if x != y:
        arr[x] = y
def solve():
    n, m = map(int, input().split())
    leader = [-1] * (n + 1)
    for _ in range(m):
        z, a, b = map(int, input().split())
        if z == 1:
            union(leader, a, b)
        else:
            print("Y" if find(leader, a) == find(leader, b) else "N")
if __name__ == "__main__":
    solve()
