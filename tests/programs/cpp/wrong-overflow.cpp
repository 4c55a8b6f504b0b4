// problem: luogu; forest: fa; sets: [[1,2]]; ending: crashed
#include <iostream>
int fa[100];
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }
void join(int x, int y) {
    fa[x] = y;
    fa[y] = x; // pointer-cycle
}
int main() {
    int n, m, z, x, y;
    std::cin >> n >> m;
    for (int i = 1; i <= n; i++) fa[i] = i;
    while (std::cin >> z >> x >> y)
        if (z == 1) join(find(x), find(y)), find(x);
        else std::cout << (find(x) == find(y) ? "Y" : "N") << std::endl;
}
