// {"format": "luogu", "inputs": ["8 10\n1 8 6\n1 7 2\n2 7 4\n1 6 4\n1 4 7\n2 7 1\n1 3 6\n2 4 3\n2 1 4\n2 5 3\n"], "arrays": ["rk"]}
#include <bits/stdc++.h>
using namespace std;

template <int SIZE>
struct DisjointSet {
    array<int, SIZE> link, rk;
    void reset(int n) {
        for (int i = 0; i <= n; i++) link[i] = i, rk[i] = 0;
    }
    int leader(int x) {
        while (x != link[x]) {  // bug 17: if (x != link[x]) {
            int next = link[x];
            link[x] = link[next];
            x = next;
        }
        return x;
    }
    void merge(int x, int y) {
        x = leader(x);
        y = leader(y);
        if (x == y) return;
        if (rk[x] > rk[y]) link[y] = x;
        else link[x] = y;
        if (rk[x] == rk[y]) rk[y]++;
    }
};
DisjointSet<200005> ds;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    ds.reset(n);
    for (int z, x, y; m--;) {
        scanf("%d %d %d", &z, &x, &y);
        if (z == 1) ds.merge(x, y);
        else puts(ds.leader(x) == ds.leader(y) ? "Y" : "N");
    }
}
