// problem: luogu; forest: up
#include <cstdio>
struct Item {
    Item* up;
} pool[100];
Item* top(Item* p) {
    while (p->up) p = p->up;
    return p;
}
int main() {
    int n, m, z, x, y;
    scanf("%d%d", &n, &m);
    while (scanf("%d%d%d", &z, &x, &y) == 3) {
        Item *a = top(&pool[x]), *b = top(&pool[y]);
        if (z == 2) puts(a == b ? "Y" : "N");
        else if (a != b) a->up = b;
    }
}
