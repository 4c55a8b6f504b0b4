// {"format": "infinite-go", "inputs": ["2\n3\n2 2\n3 3\n3 1\n4\n2 1\n1 1\n1 2\n1 1\n"], "arrays": ["lib"]}
#include <bits/stdc++.h>
#define fi first
#define se second
using namespace std;
typedef pair<int, int> pii;
const int N = 1e4 + 7;
int pre[N], lib[N], cnt[N], res[2];
int dir[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
pii pos[N];
map<pii, int> id;

int getf(int x) {
    int r = x;
    while (pre[r] != r) r = pre[r];
    while (x != r) {
        int t = pre[x];
        pre[x] = r;
        x = t;
    }
    return r;
}
void init(int n) {
    id.clear();
    res[0] = res[1] = 0;
    for (int i = 1; i <= n; i++) {
        pre[i] = i;
        cnt[i] = 1, lib[i] = 0;  // unnamed: cnt[i] = 1;
    }
}
void bfs(int r) {
    res[r % 2] -= cnt[r];
    queue<int> q;
    q.push(r);
    id[pos[r]] = 0;
    while (q.size()) {
        pii p = pos[q.front()];
        q.pop();
        for (auto d : dir) {
            int &v = id[{p.fi + d[0], p.se + d[1]}];
            if (!v) continue;
            if (getf(v) == r) q.push(v), v = 0;
            else ++lib[getf(v)];
        }
    }
}
int main() {
    int T;
    for (scanf("%d", &T); T; --T) {
        int n;
        scanf("%d", &n);
        init(n);
        for (int i = 1; i <= n; i++) {
            scanf("%d %d", &pos[i].fi, &pos[i].se);
            id[pos[i]] = i;
            res[i % 2]++;
            vector<int> foes;
            for (auto d : dir) {
                pii p(pos[i].fi + d[0], pos[i].se + d[1]);
                if (!p.fi || !p.se) continue;
                if (!id[p]) {
                    ++lib[i];
                    continue;
                }
                int r = getf(id[p]);
                --lib[r];
                if (r % 2 != i % 2) foes.push_back(r);
                else if (r != i) {
                    pre[r] = i;
                    lib[i] += lib[r];
                    cnt[i] += cnt[r];
                }
            }
            for (int r : foes)
                if (id[pos[r]] && !lib[r]) bfs(r);
            if (!lib[i]) bfs(i);
        }
        printf("%d %d\n", res[1], res[0]);
    }
}
