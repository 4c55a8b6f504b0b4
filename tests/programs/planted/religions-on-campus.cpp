// {"inputs": ["5 2\n1 2\n3 4\n4 1\n2 3\n0 0\n"], "arrays": []}
#include <cstdio>
const int maxn = 50010;
int s[maxn];
int find(int x) {
    while (x != s[x]) x = s[x] = s[s[x]];
    return x;
}
void Union(int a, int b) {
    a = find(a);
    b = find(b);
    if (a != b) s[b] = a;
}
int main() {
    int n, m, kase = 0;
    while (scanf("%d%d", &n, &m) == 2 && n) {
        for (int i = 1; i <= n; i++)  // bug 18: for (int i = 0; i < n; i++)
            s[i] = i;
        while (m--) {
            int a, b;
            scanf("%d%d", &a, &b);
            Union(a, b);
        }
        int ans = 0;
        for (int i = 1; i <= n; i++)
            if (find(i) == i) ans++;
        printf("Case %d: %d\n", ++kase, ans);
    }
    return 0;
}
