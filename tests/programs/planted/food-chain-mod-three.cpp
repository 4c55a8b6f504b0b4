// {"format": "food-chain", "inputs": ["5 6\n2 1 2\n2 2 3\n2 3 4\n1 1 4\n2 1 5\n1 5 2\n"], "arrays": ["rel"]}
#include <cstdio>
const int MAXN = 50005;
int f[MAXN], rel[MAXN];
int getf(int x) {
    if (f[x] == x) return x;
    int old = f[x];
    f[x] = getf(f[x]);
    rel[x] = (rel[x] + rel[old]) % 3;  // bug: rel[x] = (rel[x] + rel[f[x]]) % 3;
    return f[x];
}
int main() {
    int n, k, lies = 0;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; ++i) f[i] = i;
    while (k--) {
        int op, x, y;
        scanf("%d %d %d", &op, &x, &y);
        if (x > n || y > n) {
            ++lies;
            continue;
        }
        int fx = getf(x), fy = getf(y);
        if (fx == fy) {
            if ((rel[x] - rel[y] + 3) % 3 != op - 1) ++lies;
        } else {
            f[fx] = fy;
            rel[fx] = (rel[y] - rel[x] + op + 2) % 3;
        }
    }
    printf("%d\n", lies);
    return 0;
}
