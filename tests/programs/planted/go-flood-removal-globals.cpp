// {"format": "infinite-go", "inputs": ["1\n14\n3 1\n2 1\n3 3\n3 2\n2 3\n1 2\n2 2\n1 1\n1 3\n2 1\n1 1\n1 2\n1 2\n2 1\n"], "arrays": ["lib", "sz"]}
#include <cstdio>
#include <map>
#include <utility>
using namespace std;
#define mp make_pair
#define rep(i, n) for (int i = 0; i < (n); i++)
typedef pair<int, int> pii;
const int MAXN = 10010;
const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int fa[MAXN], lib[MAXN], sz[MAXN], ans[2];
map<pii, int> board;

int Find(int x) { return x == fa[x] ? x : fa[x] = Find(fa[x]); }

void Union(int a, int b) {
    a = Find(a), b = Find(b);
    if (a == b) return;
    fa[a] = b;
    lib[b] += lib[a];
    sz[b] += sz[a];
}

int at(int x, int y) {
    map<pii, int>::iterator it = board.find(mp(x, y));
    return it == board.end() ? 0 : it->second;
}

void wipe(int x, int y, int c) {
    board.erase(mp(x, y));
    rep(k, 4) {
        int t = at(x + dx[k], y + dy[k]);
        if (!t) continue;
        if ((t & 1) == c) wipe(x + dx[k], y + dy[k], c);
        else lib[Find(t)]++;  // bug: else lib[t]++;
    }
}

void check(int x, int y) {
    int t = at(x, y);
    if (!t) return;
    int r = Find(t);
    if (lib[r] == 0) {
        ans[t & 1] -= sz[r];
        wipe(x, y, t & 1);
    }
}

int main() {
    int T, n, x, y;
    scanf("%d", &T);
    while (T--) {
        scanf("%d", &n);
        board.clear();
        ans[0] = ans[1] = 0;
        for (int i = 1; i <= n; i++) {
            scanf("%d%d", &x, &y);
            fa[i] = i, sz[i] = 1, lib[i] = 0;
            board[mp(x, y)] = i;
            ans[i & 1]++;
            rep(k, 4) {
                int nx = x + dx[k], ny = y + dy[k];
                if (nx < 1 || ny < 1) continue;
                int t = at(nx, ny);
                if (t) lib[Find(t)]--;
                else lib[i]++;
            }
            rep(k, 4) {
                int t = at(x + dx[k], y + dy[k]);
                if (t && (t & 1) == (i & 1)) Union(i, t);
            }
            rep(k, 4) {
                int t = at(x + dx[k], y + dy[k]);
                if (t && (t & 1) != (i & 1)) check(x + dx[k], y + dy[k]);
            }
            check(x, y);
        }
        printf("%d %d\n", ans[1], ans[0]);
    }
    return 0;
}
