// problem: food-chain; forest: father
#include <cstdio>
struct Animal {
    int father, relation;
} animals[50010];
int seek(int x) {
    if (animals[x].father == x) return x;
    int old = animals[x].father;
    animals[x].father = seek(old);
    animals[x].relation = (animals[x].relation + animals[old].relation) % 3;
    return animals[x].father;
}
int main() {
    int n, k, lies = 0;
    scanf("%d%d", &n, &k);
    for (int i = 1; i <= n; ++i) animals[i].father = i;
    while (k--) {
        int d, x, y;
        scanf("%d%d%d", &d, &x, &y);
        if (x > n || y > n) {
            ++lies;
            continue;
        }
        int a = seek(x), b = seek(y);
        int gap = (animals[y].relation - animals[x].relation + d + 2) % 3;
        if (a == b) lies += gap != 0;
        else {
            Animal& low = animals[a];
            low.father = b;
            low.relation = gap;
        }
    }
    printf("%d\n", lies);
}
