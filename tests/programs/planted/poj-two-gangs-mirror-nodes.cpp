// {"inputs": ["1\n6 10\nD 4 3\nD 2 3\nD 3 2\nD 2 3\nD 1 6\nD 5 1\nA 4 2\nD 3 4\nA 6 5\nA 2 5\n"], "arrays": []}
#include <cstdio>
const int N = 100010;
int s[N << 1];

int fnd(int x) {
    if (s[x] != x) s[x] = fnd(s[x]);
    return s[x];
}

void uni(int x, int y) {
    x = fnd(x), y = fnd(y);
    if (x != y) s[x] = y;
}

int main() {
    int T, n, m, a, b;
    char op[2];
    for (scanf("%d", &T); T; T--) {
        scanf("%d%d", &n, &m);
        for (int i = 1; i <= 2 * n; i++)  // bug 22: for (int i = 1; i <= n; i++)
            s[i] = i;
        while (m--) {
            scanf("%s%d%d", op, &a, &b);
            if (*op == 'D') {
                uni(a, b + n);
                uni(a + n, b);
            } else if (fnd(a) == fnd(b)) {
                puts("In the same gang.");
            } else if (fnd(a) == fnd(b + n)) {
                puts("In different gangs.");
            } else {
                puts("Not sure yet.");
            }
        }
    }
}
