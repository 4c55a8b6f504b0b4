# problem: none; forest: p; sets: [[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39]]
p = list(range(40))
def find(x):
    while p[x] != x:
        x = p[x]  # tall-trees
    return x
for i in range(1, 40):
    p[find(0)] = find(i)
print(find(0))
