#include <bits/stdc++.h>
using namespace std;
const int N = 10005, dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int fa[N], lib[N], X[N], Y[N], stones[2];
map<pair<int, int>, int> board;
int find(int x) {
    return fa[x] == x ? x : fa[x] = find(fa[x]);
}
void merge(int a, int b) {
    a = find(a), b = find(b);
    if (a == b) return;
    fa[a] = b;
    lib[a] += lib[b];
}
int beside(int u, int k) {
    auto it = board.find({X[u] + dx[k], Y[u] + dy[k]});
    return it == board.end() ? 0 : it->second;
}
void lift(int u) {
    board.erase({X[u], Y[u]});
    stones[u & 1]--;
    for (int k = 0; k < 4; k++)
        if (int v = beside(u, k)) {
            if ((u ^ v) & 1) lib[find(v)]++;
            else lift(v);
        }
}
void play(int u) {
    fa[u] = u, lib[u] = 0;
    board[{X[u], Y[u]}] = u;
    stones[u & 1]++;
    for (int k = 0; k < 4; k++)
        if (int v = beside(u, k)) lib[find(v)]--;
        else if (X[u] + dx[k] && Y[u] + dy[k]) lib[u]++;
    for (int k = 0; k < 4; k++)
        if (int v = beside(u, k); v && !((u ^ v) & 1)) merge(u, v);
    for (int k = 0; k < 4; k++)
        if (int v = beside(u, k); v && (u ^ v) & 1 && !lib[find(v)]) lift(v);
    if (!lib[find(u)]) lift(u);
}
int main() {
    int cases, n;
    for (cin >> cases; cases-- && cin >> n;) {
        board.clear();
        stones[0] = stones[1] = 0;
        for (int u = 1; u <= n; u++) cin >> X[u] >> Y[u], play(u);
        cout << stones[1] << ' ' << stones[0] << '\n';
    }
}
