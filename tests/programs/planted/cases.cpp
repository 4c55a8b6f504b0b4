// {"inputs": ["2\n4 3\n1 2\n3 4\n2 4\n4 2\n1 2\n2 3\n"], "arrays": ["num"]}
#include <iostream>
#include <numeric>
#include <set>
int fa[100], num[100];
int get(int x) {
    int r = x;
    while (fa[r] != r) r = fa[r];
    return r;
}
int main() {
    int t, n, m;
    std::cin >> t;
    for (int c = 0; c < t; c++) {
        std::cin >> n >> m;
        for (int i = 1; i <= n; i++) fa[i] = i, num[i] = 1;  // bug: for (int i = 1; i <= n; i++) { fa[i] = i; if (!c) num[i] = 1; }  // bug: for (int i = 1; i <= n - c; i++) fa[i] = i, num[i] = 1;
        for (int a, b; m-- && std::cin >> a >> b;) {
            if (get(a) == get(b)) continue;
            num[get(b)] += num[get(a)];
            fa[get(a)] = get(b);
        }
        std::set<int> roots;
        for (int i = 1; i <= n; i++) roots.insert(get(i));  // bug: for (int i = 1; i <= n; i++) roots.insert(fa[i]);
        std::cout << roots.size() << "\n";
        for (int i = 1; i <= n; i++) std::cout << num[get(i)] << " ";  // bug: for (int i = 1; i <= n; i++) std::cout << num[i] << " ";
    }
}
