// {"format": "food-chain", "inputs": ["4 8\n2 4 2\n2 4 2\n2 3 1\n1 3 2\n2 3 4\n1 4 1\n2 3 4\n2 2 1\n"], "arrays": []}
#include <cstdio>
#define For(i, a, b) for (int i = (a); i <= (b); ++i)
int f[150010], n, k, ans;

inline int read() {
    int s = 0, c = getchar();
    while (c < '0' || c > '9') c = getchar();
    while (c >= '0' && c <= '9') s = s * 10 + c - '0', c = getchar();
    return s;
}

int get(int x) { return f[x] == x ? x : f[x] = get(f[x]); }

void merge(int x, int y) {
    f[get(x)] = get(y);
}

int main() {
    n = read(), k = read();
    For(i, 1, 3 * n)  // bug 22: For(i, 1, 2 * n)
        f[i] = i;
    while (k--) {
        int op = read(), x = read(), y = read();
        if (x > n || y > n) {
            ans++;
        } else if (op == 1) {
            if (get(x + n) == get(y) || get(x + 2 * n) == get(y)) {
                ans++;
                continue;
            }
            merge(x, y);
            merge(x + n, y + n);
            merge(x + 2 * n, y + 2 * n);
        } else {
            if (get(x) == get(y) || get(x + 2 * n) == get(y)) {
                ans++;
                continue;
            }
            merge(x + n, y);
            merge(x + 2 * n, y + n);
            merge(x, y + 2 * n);
        }
    }
    printf("%d\n", ans);
    return 0;
}
