// {"format": "infinite-go", "inputs": ["1\n10\n2 2\n1 1\n1 2\n1 3\n2 1\n2 3\n7 7\n3 2\n5 5\n3 1\n"], "arrays": ["lib", "sz", "col", "px", "py"]}
#include <cstdio>
#include <map>
using namespace std;
#define MP make_pair
const int N = 10010;
const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int fa[N], lib[N], sz[N], col[N], px[N], py[N], ans[2];
map<pair<int, int>, int> mp;
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }
int at(int x, int y) {
    map<pair<int, int>, int>::iterator it = mp.find(MP(x, y));
    return it == mp.end() ? 0 : it->second;
}
void merge(int a, int b) {
    a = find(a), b = find(b);
    if (a == b) return;
    fa[a] = b;
    lib[b] += lib[a];
    sz[b] += sz[a];
}
void wipe(int u) {
    mp.erase(MP(px[u], py[u]));
    for (int k = 0; k < 4; k++) {
        int v = at(px[u] + dx[k], py[u] + dy[k]);
        if (!v) continue;
        if (col[v] == col[u]) wipe(v);
        else lib[find(v)]++;  // bug: else lib[v]++;
    }
}
void check(int u) {
    int r = find(u);
    if (lib[r] == 0) {
        ans[col[u]] -= sz[r];
        wipe(u);
    }
}
int main() {
    int T, n;
    scanf("%d", &T);
    while (T--) {
        scanf("%d", &n);
        mp.clear();
        ans[0] = ans[1] = 0;
        for (int i = 1; i <= n; i++) fa[i] = i, sz[i] = 1, lib[i] = 0;
        for (int i = 1; i <= n; i++) {
            scanf("%d%d", &px[i], &py[i]);
            col[i] = i & 1;
            ans[col[i]]++;
            mp[MP(px[i], py[i])] = i;
            for (int k = 0; k < 4; k++) {
                int x = px[i] + dx[k], y = py[i] + dy[k];
                if (x < 1 || y < 1) continue;
                int v = at(x, y);
                if (v) lib[find(v)]--;
                else lib[i]++;
            }
            for (int k = 0; k < 4; k++) {
                int v = at(px[i] + dx[k], py[i] + dy[k]);
                if (v && col[v] == col[i]) merge(i, v);
            }
            for (int k = 0; k < 4; k++) {
                int v = at(px[i] + dx[k], py[i] + dy[k]);
                if (v && col[v] != col[i]) check(v);
            }
            check(i);
        }
        printf("%d %d\n", ans[1], ans[0]);
    }
    return 0;
}
