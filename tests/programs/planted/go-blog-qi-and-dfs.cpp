// {"format": "infinite-go", "inputs": ["1\n8\n2 1\n2 2\n1 3\n1 1\n1 2\n1 1\n1 1\n2 3\n"], "arrays": ["qi"]}
#include <cstdio>
#include <cstring>
#include <map>
using namespace std;
#define MP make_pair
#define rep(i, n) for (int i = 0; i < (n); i++)
const int MAXN = 10010;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
map<pair<int, int>, int> mp;
int fa[MAXN], qi[MAXN], X[MAXN], Y[MAXN], ans[2];
int Find(int x) { return fa[x] == x ? x : fa[x] = Find(fa[x]); }
int at(int x, int y) {
    if (x < 1 || y < 1) return -1;
    return mp.count(MP(x, y)) ? mp[MP(x, y)] : 0;
}
void del(int u) {
    mp.erase(MP(X[u], Y[u]));
    ans[u & 1]--;
    rep(k, 4) {
        int v = at(X[u] + dx[k], Y[u] + dy[k]);
        if (v <= 0) continue;
        if ((v & 1) == (u & 1)) del(v);
        else qi[Find(v)]++;  // bug: else qi[v]++;
    }
}
int main() {
    int T, n;
    scanf("%d", &T);
    while (T--) {
        scanf("%d", &n);
        mp.clear();
        memset(qi, 0, sizeof(qi));
        ans[0] = ans[1] = 0;
        for (int i = 1; i <= n; i++) fa[i] = i;
        for (int i = 1; i <= n; i++) {
            scanf("%d%d", &X[i], &Y[i]);
            mp[MP(X[i], Y[i])] = i;
            ans[i & 1]++;
            rep(k, 4) {
                int v = at(X[i] + dx[k], Y[i] + dy[k]);
                if (v == 0) qi[i]++;
                else if (v > 0) qi[Find(v)]--;
            }
            rep(k, 4) {
                int v = at(X[i] + dx[k], Y[i] + dy[k]);
                if (v <= 0) continue;
                int a = Find(i), b = Find(v);
                if ((v & 1) != (i & 1)) {
                    if (qi[b] == 0) del(v);
                } else if (a != b) {
                    fa[a] = b;
                    qi[b] += qi[a];
                }
            }
            if (qi[Find(i)] == 0) del(i);
        }
        printf("%d %d\n", ans[1], ans[0]);
    }
    return 0;
}
