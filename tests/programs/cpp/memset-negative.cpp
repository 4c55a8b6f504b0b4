// problem: luogu; forest: set
#include <stdio.h>
#include <string.h>
int set[1005];
int Find(int x) {
    if (set[x] < 0) return x;
    return set[x] = Find(set[x]);
}
void Union(int a, int b) {
    a = Find(a);
    b = Find(b);
    if (a == b) return;
    if (set[a] <= set[b]) {
        set[a] += set[b];
        set[b] = a;
    } else {
        set[b] += set[a];
        set[a] = b;
    }
}
int main() {
    int n, m, z, x, y;
    memset(set, -1, sizeof(set));
    scanf("%d %d", &n, &m);
    while (~scanf("%d %d %d", &z, &x, &y))
        if (z == 1) Union(x, y);
        else printf("%c\n", Find(x) == Find(y) ? 'Y' : 'N');
}
