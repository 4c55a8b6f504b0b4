// problem: luogu; forest: fa; sets: [[1,2,3,4,5,6],[7,8,9]]
#include <cstdio>
#define rep(i, n) for (int i = 1; i <= n; i++)
int fa[10005];
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }
int main() {
    int n, m, z, x, y;
    scanf("%d%d", &n, &m);
    rep(i, n) fa[i] = i;
    rep(i, m) {
        scanf("%d%d%d", &z, &x, &y);
        if (z == 2) puts(find(x) == find(y) ? "Y" : "N");
        else if (find(x) != find(y))
            fa[x] = find(y); // splits-set
    }
}
