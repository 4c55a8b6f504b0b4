// problem: cases; forest: up
#include <iostream>
struct Node {
    int up, rank;
};
Node t[1000];
int find(int x) {
    while (t[x].up != x) x = t[x].up;
    return x;
}
int main() {
    int cases, n, m, a, b;
    std::cin >> cases;
    while (std::cin >> n >> m) {
        for (int i = 1; i <= n; i++) t[i] = {i, 0};
        while (m-- && std::cin >> a >> b) {
            if ((a = find(a)) == (b = find(b))) continue;
            if (t[a].rank < t[b].rank) t[a].up = b;
            else t[b].up = a, t[a].rank += t[a].rank == t[b].rank;
            n--;
        }
        std::cout << n << "\n";
    }
}
