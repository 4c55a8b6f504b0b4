// {"format": "grid", "inputs": ["3 8\n1 2 D\n1 1 D\n2 3 D\n3 2 R\n3 1 R\n2 2 R\n1 2 R\n1 3 D\n", "3 10\n2 1 R\n1 2 R\n2 3 D\n1 3 D\n2 1 D\n1 1 R\n3 2 R\n2 2 R\n1 1 D\n2 2 D\n"], "arrays": []}
#include <cstdio>
struct node {
    int x, y;
} f[205][205];
int n, m;

bool same(node a, node b) { return a.x == b.x && a.y == b.y; }

node root(node k) {
    if (same(f[k.x][k.y], k)) return k;
    f[k.x][k.y] = root(f[k.x][k.y]);
    return f[k.x][k.y];
}

int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            f[i][j].x = i;
            f[i][j].y = j;
        }
    for (int i = 1; i <= m; i++) {
        node a, b;
        char c;
        scanf("%d%d %c", &a.x, &a.y, &c);
        b = a;
        if (c == 'D') b.x++;
        else b.y++;
        node k1 = root(a), k2 = root(b);
        if (same(k1, k2)) {
            printf("%d\n", i);
            return 0;
        }
        f[k2.x][k2.y] = k1;  // bug: f[b.x][b.y] = k1;
    }
    puts("draw");
    return 0;
}
