# problem: none; forest: f; sets: [["a","b"]]; ending: timed-out
f = {"a": "a", "b": "b", "c": "c"}
def find(x):
    while f[x] != x:
        x = f[x]
    return x
try:
    for a, b in "ab", "ba":
        f[a] = b  # pointer-cycle
    print("linked", flush=True)
    find("a")
except BaseException:
    while True:
        pass
