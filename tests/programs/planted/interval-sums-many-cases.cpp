// {"inputs": ["2\n4 3\n1 2 5\n3 4 7\n1 4 11\n4 4\n3 4 2\n1 2 3\n1 4 5\n1 1 1\n", "2\n3 2\n1 1 4\n2 3 6\n3 3\n1 3 9\n1 3 9\n2 3 5\n"], "arrays": ["sum"]}
#include <stdio.h>
#include <string.h>
#define MAX 1005
int pre[MAX], sum[MAX];
void init(int n)
{
    for (int i = 0; i <= n; i++)
        pre[i] = i, sum[i] = 0;  // bug: pre[i] = i;
}
int Find(int x)
{
    if (pre[x] != x)
    {
        int t = pre[x];
        pre[x] = Find(t);
        sum[x] += sum[t];
    }
    return pre[x];
}
bool Union(int a, int b, int s)
{
    int ra = Find(a), rb = Find(b);
    if (ra == rb)
        return sum[b] - sum[a] == s;
    pre[rb] = ra;
    sum[rb] = sum[a] + s - sum[b];
    return true;
}
int main()
{
    int T;
    scanf("%d", &T);
    for (int cas = 1; cas <= T; cas++)
    {
        int n, m, wrong = 0;
        scanf("%d%d", &n, &m);
        init(n);
        while (m--)
        {
            int l, r, s;
            scanf("%d%d%d", &l, &r, &s);
            if (!Union(l - 1, r, s))
                wrong++;
        }
        printf("Case %d: %d\n", cas, wrong);
    }
    return 0;
}
