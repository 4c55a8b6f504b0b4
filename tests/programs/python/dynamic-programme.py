# problem: none; forest: none
fewest = list(range(14))
for i in range(14):
    for k in (1, 4, 9):
        if k <= i:
            fewest[i] = min(fewest[i], fewest[i - k] + 1)
border, text = [0] * 8, "abaabaab"
for i in range(1, 8):
    j = border[i - 1]
    while j and text[i] != text[j]:
        j = border[j - 1]
    border[i] = j + (text[i] == text[j])
print(fewest, border)
