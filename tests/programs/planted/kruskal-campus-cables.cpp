// {"inputs": ["4 5\n1 2 1\n3 4 2\n2 3 3\n1 4 4\n1 3 5\n", "5 6\n1 2 1\n2 3 2\n1 3 3\n3 4 4\n4 5 7\n2 5 9\n"], "arrays": []}
#include <algorithm>
#include <cstdio>
using namespace std;
struct Edge {
    int u, v, w;
    bool operator<(const Edge &o) const { return w < o.w; }
} e[200005];
int n, m, bin[5005];
int findx(int x) { return bin[x] == x ? x : bin[x] = findx(bin[x]); }
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 0; i < m; i++) scanf("%d%d%d", &e[i].u, &e[i].v, &e[i].w);
    for (int i = 1; i <= n; i++) bin[i] = i;
    sort(e, e + m);
    long long total = 0;
    int used = 0;
    for (int i = 0; i < m && used < n - 1; i++) {
        int u = e[i].u, v = e[i].v;
        if (findx(u) != findx(v)) {  // bug: if (bin[u] != bin[v]) {
            bin[findx(u)] = findx(v);
            total += e[i].w;
            used++;
        }
    }
    if (used == n - 1) printf("%lld\n", total);
    else puts("orz");
}
