// problem: luogu; forest: fa; sets: [[1,2,3,4,5,6],[7,8,9]]; ending: crashed
#include <iostream>
#include <numeric>
#include <vector>
int main() {
    int n, m, z, x, y;
    std::cin >> n >> m;
    std::vector<int> fa(n);  // not-set-up
    std::iota(fa.begin(), fa.end(), 0);
    auto find = [&](int v) {
        while (fa[v] != v) v = fa[v];
        return v;
    };
    while (std::cin >> z >> x >> y)
        if (z == 1) fa[find(x)] = find(y);
        else std::cout << (find(x) == find(y) ? "Y" : "N") << std::endl;
}
