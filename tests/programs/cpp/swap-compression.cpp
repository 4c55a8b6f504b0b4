// problem: luogu; forest: link
#include <algorithm>
#include <cstdio>
int link[100];
int find(int x) {
    int r = x;
    while (link[r] != r) r = link[r];
    while (x != r) {
        int next = r;
        std::swap(link[x], next);
        x = next;
    }
    return r;
}
int main() {
    int n, m, z, x, y;
    scanf("%d%d", &n, &m);
    std::for_each(link, link + n + 1, [](int& cell) { cell = int(&cell - link); });
    while (scanf("%d%d%d", &z, &x, &y) == 3) {
        x = find(x), y = find(y);
        if (z == 1) (x < y ? link[y] : link[x]) = std::min(x, y);
        else puts(x == y ? "Y" : "N");
    }
}
