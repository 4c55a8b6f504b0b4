// problem: luogu; forest: id
#include <iostream>
#include <vector>
int main() {
    int n, m, z, x, y;
    std::cin >> n >> m;
    std::vector<int> id(n + 1);
    for (int i = 0; i <= n; i++) id[i] = i;
    while (std::cin >> z >> x >> y) {
        const int from = id[x], to = id[y];
        if (z == 2) std::cout << (from == to ? "Y\n" : "N\n");
        else
            for (auto& label : id)
                if (label == from) label = to;
    }
}
