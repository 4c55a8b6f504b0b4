// {"inputs": ["6 6\n1 2\n3 4\n2 4\n5 6\n1 3\n6 1\n", "7 6\n1 2\n3 2\n4 5\n5 3\n7 6\n1 4\n", "5 3\n1 2\n2 3\n3 4\n"], "arrays": ["sum", "odd"]}
#include <iostream>
#include <vector>
struct Cell { int up; double sum; bool odd; };
std::vector<Cell> t;
int find(int x) { return t[x].up == x ? x : t[x].up = find(t[x].up); }  // bug: int find(int x) { return t[x].up == x ? x : t[x].up; }
int main() {
    int n, m;
    std::cin >> n >> m;
    t.resize(n + 1);
    for (int i = 1; i <= n; i++) t[i].up = i, t[i].sum = i / 2.0, t[i].odd = i == 3;
    for (int a, b; m-- && std::cin >> a >> b;) {
        int x = find(a), y = find(b);
        if (x != y) {
            t[x].up = y;
            t[y].sum = t[x].sum + t[y].sum;  // bug: t[x].sum = t[x].sum + t[y].sum;
            t[y].odd |= t[x].odd;
        }
        std::cout << t[find(a)].sum << " " << t[find(1)].odd << "\n";  // bug: std::cout << t[find(a)].sum << " " << t[1].odd << "\n";
    }
}
