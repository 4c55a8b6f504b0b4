// problem: luogu; forest: g; verdict: wrong
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
struct Edge {
    int kind : 3, u, v;
} e[100];
vector<int> adj[100];
int g[100], parents[100], order[100];
int gf(int x) { return g[x] ^ x ? g[x] = gf(g[x]) : x; }
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 1; i <= n; i++) g[i] = order[i] = i;
    for (int i = 0, z; i < m; i++) cin >> z >> e[i].u >> e[i].v, e[i].kind = z;
    sort(&e[0], &e[m], [](const Edge& a, const Edge& b) { return make_pair(a.u, a.v) < make_pair(b.u, b.v); });
    for (int i = 0; i < m; i++)
        if (e[i].kind == 1 && gf(e[i].u) != gf(e[i].v)) {
            g[gf(e[i].u)] = gf(e[i].v);
            adj[e[i].u].push_back(e[i].v), adj[e[i].v].push_back(e[i].u);
        }
    queue<int> q;
    for (q.push(1); !q.empty(); q.pop())
        for (int v : adj[q.front()])
            if (v != parents[q.front()]) parents[v] = q.front(), q.push(v);
    for (int v = 5; v; v = parents[v]) cout << v << ' ';
}
