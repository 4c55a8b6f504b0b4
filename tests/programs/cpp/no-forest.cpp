// problem: luogu; forest: none; sets: []
#include <iostream>
#include <set>
#include <vector>
std::vector<int> adj[50];
int from[50], depth[50];
void walk(int u) {
    for (size_t i = 0; i < adj[u].size(); i++)
        if (!from[adj[u][i]]) from[adj[u][i]] = u, depth[adj[u][i]] = depth[u] + 1, walk(adj[u][i]);
}
int main() {
    int n, m, z, x, y;
    std::cin >> n >> m;
    while (std::cin >> z >> x >> y) {
        if (z == 1) adj[x].push_back(y), adj[y].push_back(x);
        else {
            for (int& each : from) each = 0;
            from[x] = x;
            walk(x);
            std::cout << (from[y] ? "Y\n" : "N\n");
        }
    }
}
