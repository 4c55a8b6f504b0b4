// {"inputs": ["6 4\n1 2\n3 4\n1 3\n5 6\n3 1\n1 2\n"], "arrays": ["num"]}
#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
#define MAX 1005
int pre[MAX], num[MAX], best;

int find(int x)
{
    int r = x;
    while (pre[r] != -1) r = pre[r];
    while (x != r) {
        int j = pre[x];
        pre[x] = r;
        x = j;
    }
    return r;
}

void mix(int a, int b)
{
    int fx = find(a), fy = find(b);
    if (fx != fy) {
        pre[fx] = fy;
        num[fy] += num[fx];  // bug: num[fy] += num[a];
        best = max(best, num[fy]);
    }
}

int main()
{
    int n, m, a, b;
    while (~scanf("%d%d", &n, &m)) {
        memset(pre, -1, sizeof(pre));
        for (int i = 1; i <= n; i++) num[i] = 1;
        best = 1;
        while (m--) {
            scanf("%d%d", &a, &b);
            mix(a, b);
        }
        printf("%d\n", best);
    }
    return 0;
}
