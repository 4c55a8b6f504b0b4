# problem: none; forest: label; sets: [[0,1,2,3,4,5]]
label, edges = list(range(6)), [(4, 5), (3, 4), (2, 3), (0, 1), (1, 5)]
for _ in range(6):
    for a, b in edges:
        label[a] = label[b] = min(label[a], label[b])
print(label)
