// {"format": "infinite-go", "inputs": ["1\n8\n1 1\n1 2\n3 2\n2 2\n3 1\n2 1\n1 1\n1 1\n"], "arrays": ["lib"]}
#include <cstdio>
#include <cstring>
#include <map>
using namespace std;
#define MP make_pair
#define rep(i, a, b) for (int i = a; i <= b; i++)
const int MAXN = 10010;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int fa[MAXN], lib[MAXN], X[MAXN], Y[MAXN], ans[2];
map<pair<int, int>, int> mp;

int Find(int x) { return fa[x] == x ? x : fa[x] = Find(fa[x]); }

int at(int x, int y) {
    return mp.count(MP(x, y)) ? mp[MP(x, y)] : 0;
}

void del(int u) {
    mp.erase(MP(X[u], Y[u]));
    ans[u & 1]--;
    rep(k, 0, 3) {
        int v = at(X[u] + dx[k], Y[u] + dy[k]);
        if (!v) continue;
        if ((v & 1) == (u & 1)) del(v);
        else lib[Find(v)]++;  // bug: else lib[v]++;
    }
}

int main() {
    int T, n;
    scanf("%d", &T);
    while (T--) {
        scanf("%d", &n);
        mp.clear();
        memset(lib, 0, sizeof(lib));
        ans[0] = ans[1] = 0;
        rep(i, 1, n) fa[i] = i;
        rep(i, 1, n) {
            scanf("%d%d", &X[i], &Y[i]);
            mp[MP(X[i], Y[i])] = i;
            ans[i & 1]++;
            rep(k, 0, 3) {
                int x = X[i] + dx[k], y = Y[i] + dy[k];
                if (x < 1 || y < 1) continue;
                int v = at(x, y);
                if (v) lib[Find(v)]--;
                else lib[i]++;
            }
            rep(k, 0, 3) {
                int v = at(X[i] + dx[k], Y[i] + dy[k]);
                if (!v || (v & 1) != (i & 1)) continue;
                int a = Find(i), b = Find(v);
                if (a != b) {
                    fa[b] = a;
                    lib[a] += lib[b];
                }
            }
            rep(k, 0, 3) {
                int v = at(X[i] + dx[k], Y[i] + dy[k]);
                if (v && (v & 1) != (i & 1) && lib[Find(v)] == 0) del(v);
            }
            if (lib[Find(i)] == 0) del(i);
        }
        printf("%d %d\n", ans[1], ans[0]);
    }
    return 0;
}
