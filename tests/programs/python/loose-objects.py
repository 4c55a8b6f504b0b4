# problem: none; forest: parent; sets: [["a","b","c"],["d","e"]]
from dataclasses import dataclass
@dataclass(eq=False)
class Item:
    name: str
    parent: "Item" = None
def find(x):
    while x.parent is not x:
        x = x.parent
    return x
a, b, c, d, e = items = [Item(name) for name in "abcde"]
for item in items:
    item.parent = item
for x, y in (a, b), (b, c), (d, e), (a, c):
    find(x).parent = find(y)
print(find(a).name, find(d).name)
