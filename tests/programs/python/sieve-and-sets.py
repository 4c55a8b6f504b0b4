# problem: none; forest: group; sets: [[2,3,4,6,15,5]]
least = list(range(16))
for i in range(2, 16):
    if least[i] == i:
        for j in range(2 * i, 16, i):
            least[j] = i
group = list(range(16))
def find(x):
    while group[x] != x:
        x = group[x]
    return x
for number in 4, 6, 15:
    rest = number
    while rest > 1:
        group[find(number)] = find(least[rest])
        rest //= least[rest]
print(find(4) == find(15))
