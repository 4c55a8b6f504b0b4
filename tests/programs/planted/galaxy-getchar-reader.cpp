// {"format": "galaxy", "inputs": ["5\nM 1 5\nC 1 3\nC 1 3\nM 1 4\nC 1 4\n"], "arrays": ["dis", "num"]}
#include <bits/stdc++.h>
#define re register
#define il inline
using namespace std;
int f[30001], dis[30001], num[30001];
il int read() {
    int x = 0, c = getchar();
    while (!isdigit(c)) c = getchar();
    while (isdigit(c)) x = (x << 3) + (x << 1) + (c ^ 48), c = getchar();
    return x;
}
il char letter() {
    int c = getchar();
    while (c != 'M' && c != 'C') c = getchar();
    return c;
}
int fd(int x) {
    if (f[x] == x) return x;
    int k = f[x];
    f[x] = fd(f[x]);
    dis[x] += dis[k];  // bug: dis[x] += dis[f[x]];
    return f[x];
}
int main() {
    for (re int i = 1; i <= 30000; ++i) f[i] = i, num[i] = 1;
    int T = read();
    while (T--) {
        char op = letter();
        int x = read(), y = read();
        int fx = fd(x), fy = fd(y);
        if (op == 'M') {
            if (fx == fy) continue;
            f[fx] = fy;
            dis[fx] = num[fy];
            num[fy] += num[fx];
            num[fx] = 0;
        } else if (fx != fy) puts("-1");
        else printf("%d\n", max(abs(dis[x] - dis[y]) - 1, 0));
    }
    return 0;
}
