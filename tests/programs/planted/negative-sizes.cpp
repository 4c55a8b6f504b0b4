// {"inputs": ["6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": []}
#include <cstdio>
#include <set>
int p[100];
int find(int x) { return p[x] < 0 ? x : p[x] = find(p[x]); }
int main() {
    int n, m;
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++) p[i] = -1;  // bug: for (int i = 1; i < n; i++) p[i] = -1;
    while (m--) {
        int a, b;
        scanf("%d%d", &a, &b);
        int x = find(a), y = find(b);
        if (x != y) {
            p[y] += p[x];  // bug: p[x] += p[y];
            p[x] = y;
        }
        printf("%d\n", -p[find(a)]);
    }
}
