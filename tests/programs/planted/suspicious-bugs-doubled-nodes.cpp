// {"inputs": ["2\n3 3\n1 2\n2 3\n1 3\n4 3\n1 2\n3 4\n2 3\n", "2\n3 2\n1 2\n2 3\n3 2\n1 3\n1 2\n"], "arrays": []}
#include <cstdio>
#define N 2005
int set_[N << 1];
int look(int x) { return set_[x] == x ? x : set_[x] = look(set_[x]); }
void merge(int x, int y) { set_[look(x)] = look(y); }
int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m;
        bool bad = false;
        scanf("%d%d", &n, &m);
        for (int i = 1; i <= 2 * n; i++) set_[i] = i;  // bug: for (int i = 1; i <= n; i++) set_[i] = i;
        while (m--) {
            int x, y;
            scanf("%d%d", &x, &y);
            if (look(x) == look(y)) bad = true;
            merge(x, y + n);
            merge(y, x + n);
        }
        puts(bad ? "Suspicious bugs found!" : "No suspicious bugs found!");
    }
}
