// {"format": "food-chain", "inputs": ["6 8\n2 4 3\n1 6 5\n2 1 5\n1 6 4\n1 4 2\n2 1 2\n2 1 5\n2 5 1\n"], "arrays": ["rel"]}
#include <cstdio>
#define N 50005
int f[N], rel[N];

inline int read() {
    int x = 0;
    char c = getchar();
    while (c < '0' || c > '9') c = getchar();
    while (c >= '0' && c <= '9') x = x * 10 + c - '0', c = getchar();
    return x;
}

int getf(int x) {
    if (x == f[x]) return x;
    int t = f[x];
    f[x] = getf(t);
    rel[x] = (rel[x] + rel[t]) % 3;  // bug: rel[x] = (rel[x] + rel[f[x]]) % 3;
    return f[x];
}

int main() {
    int n = read(), k = read(), lies = 0;
    for (int i = 1; i <= n; ++i) f[i] = i;
    while (k--) {
        int d = read(), x = read(), y = read();
        if (x > n || y > n || (d == 2 && x == y)) {
            ++lies;
            continue;
        }
        int fx = getf(x), fy = getf(y);
        if (fx != fy) {
            f[fy] = fx;
            rel[fy] = (rel[x] + d - 1 - rel[y] + 3) % 3;
        } else if ((rel[y] - rel[x] + 3) % 3 != d - 1) {
            ++lies;
        }
    }
    printf("%d\n", lies);
    return 0;
}
