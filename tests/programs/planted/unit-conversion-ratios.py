# {"inputs": ["3 4\nyard foot 3\nfoot inch 12\nfathom yard 2\nyard inch\nfathom foot\ninch foot\nyard mile\n"], "arrays": ["ratio"]}
base = {}
ratio = {}


def find(unit):
    if base[unit] != unit:
        above = base[unit]
        top = find(above)
        ratio[unit] *= ratio[above]  # bug: ratio[unit] *= ratio[top]
        base[unit] = top
    return base[unit]


def define(a, b, k):
    for unit in (a, b):
        if unit not in base:
            base[unit] = unit
            ratio[unit] = 1.0
    ra, rb = find(a), find(b)
    if ra != rb:
        base[ra] = rb
        ratio[ra] = k * ratio[b] / ratio[a]


def convert(a, b):
    if a not in base or b not in base or find(a) != find(b):
        return -1.0
    return ratio[a] / ratio[b]


facts, questions = map(int, input().split())
for _ in range(facts):
    a, b, k = input().split()
    define(a, b, float(k))
for _ in range(questions):
    print("%.4f" % convert(*input().split()))
