// problem: luogu; forest: boss
#include <iostream>
#include <vector>
std::vector<int> boss;
int chief(int x) {
    int& above = boss.at(x);
    if (above != x) above = chief(above);
    return above;
}
void put(int& cell, int value) { cell = value; }
int main() {
    int n, m, z, x, y;
    std::cin >> n >> m;
    for (int i = 0; i <= n; i++) boss.push_back(i);
    while (std::cin >> z >> x >> y) {
        x = chief(x), y = chief(y);
        if (z == 1) put(boss[x], y);
        else std::cout << (x == y ? "Y" : "N") << "\n";
    }
}
