// {"format": "food-chain", "inputs": ["6 8\n2 4 2\n2 1 3\n2 4 3\n2 4 1\n2 5 1\n2 2 1\n2 5 3\n2 2 6\n"], "arrays": ["relation"]}
#include <stdio.h>

struct Animal {
    int pre;
    int relation;
} p[50010];

int find(int x)
{
    if (x == p[x].pre)
        return x;
    int temp = p[x].pre;
    p[x].pre = find(temp);
    p[x].relation = (p[x].relation + p[temp].relation) % 3;
    return p[x].pre;
}

int main()
{
    int n, k, d, a, b, sum = 0;
    scanf("%d%d", &n, &k);
    for (int i = 1; i <= n; i++) {
        p[i].pre = i;
        p[i].relation = 0;
    }
    for (int i = 0; i < k; i++) {
        scanf("%d%d%d", &d, &a, &b);
        if (a > n || b > n || (d == 2 && a == b)) {
            sum++;
            continue;
        }
        int root1 = find(a);
        int root2 = find(b);
        if (root1 != root2) {
            p[root2].pre = root1;
            p[root2].relation = (3 + (d - 1) + p[a].relation - p[b].relation) % 3;  // bug: p[root2].relation = (3 + (d - 1) + p[b].relation - p[a].relation) % 3;
        } else if ((3 - p[a].relation + p[b].relation) % 3 != d - 1) {
            sum++;
        }
    }
    printf("%d\n", sum);
    return 0;
}
