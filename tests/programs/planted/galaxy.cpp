// {"format": "galaxy", "inputs": ["7\nM 1 2\nM 3 4\nM 2 4\nC 1 4\nM 4 5\nC 1 5\nC 3 1\n"], "arrays": ["front", "num"]}
#include <cstdlib>
#include <iostream>
int fa[30001], front[30001], num[30001];
int find(int x) {
    if (fa[x] == x) return x;
    int root = find(fa[x]);
    front[x] += front[fa[x]];  // bug: front[x] = front[fa[x]];  // bug: front[x] += front[root];
    return fa[x] = root;
}
int main() {
    for (int i = 1; i <= 30000; i++) fa[i] = i, num[i] = 1;
    int t;
    std::cin >> t;
    while (t--) {
        char c;
        int a, b;
        std::cin >> c >> a >> b;
        int x = find(a), y = find(b);
        if (c == 'M') {
            front[x] += num[y];  // bug: front[x] += num[x] + 1;  // bug: front[x] += num[b] - 1;
            fa[x] = y;
            num[y] += num[x];  // bug: num[x] += num[y];
            num[x] = 0;
        } else {
            std::cout << (x != y ? -1 : std::abs(front[a] - front[b]) - 1) << "\n";  // unnamed: std::cout << (x != y ? -1 : std::abs(front[a] - front[b])) << "\n";
        }
    }
}
