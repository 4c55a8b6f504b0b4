// {"inputs": ["2\n3 3\nT 1 2\nT 2 3\nQ 1\n3 3\nT 3 2\nQ 3\nQ 1\n"], "arrays": ["balls", "moved"]}
#include <cstdio>
#include <cstring>
const int maxn = 10005;
int city[maxn], balls[maxn], moved[maxn];

void init(int n) {
    for (int i = 1; i <= n; i++) {
        city[i] = i;
        balls[i] = 1;
    }
    memset(moved, 0, sizeof(moved));  // bug: memset(moved, 0, n);
}

int where(int x) {
    if (city[x] != x) {
        int t = city[x];
        city[x] = where(t);
        moved[x] += moved[t];
    }
    return city[x];
}

int main() {
    int T, kase = 0;
    scanf("%d", &T);
    while (T--) {
        int n, q, a, b;
        char s[4];
        scanf("%d %d", &n, &q);
        init(n);
        printf("Case %d:\n", ++kase);
        while (q--) {
            scanf("%s %d", s, &a);
            if (s[0] == 'T') {
                scanf("%d", &b);
                int x = where(a), y = where(b);
                if (x == y) continue;
                city[x] = y;
                balls[y] += balls[x];
                moved[x] = 1;
            } else {
                int x = where(a);
                printf("%d %d %d\n", x, balls[x], moved[a]);
            }
        }
    }
    return 0;
}
