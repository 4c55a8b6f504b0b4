// {"format": "food-chain", "inputs": ["6 9\n1 1 6\n2 1 2\n2 6 1\n2 3 6\n1 6 5\n2 1 5\n2 3 2\n1 4 6\n2 5 4\n"], "arrays": ["rel"]}
#include <stdio.h>
#define MAX 50005
#define FOR(i, a, b) for (i = a; i <= b; ++i)
long father[MAX];
short rel[MAX];

long find_set(long x)
{
    if (x != father[x])
    {
        long old = father[x];
        father[x] = find_set(old);
        rel[x] = (rel[x] + rel[old]) % 3;
    }
    return father[x];
}

int tell(long d, long x, long y)
{
    long fx = find_set(x);
    long fy = find_set(y);
    if (fx == fy)
        return (rel[y] - rel[x] + 3) % 3 == d - 1;
    father[fy] = fx;
    rel[fy] = (rel[x] - rel[y] + d + 2) % 3;  // bug: rel[fy] = (rel[y] - rel[x] + d + 2) % 3;
    return 1;
}

int main()
{
    long n, k, i, d, x, y, lies = 0;
    scanf("%ld %ld", &n, &k);
    FOR(i, 1, n) father[i] = i;
    FOR(i, 1, k)
    {
        scanf("%ld %ld %ld", &d, &x, &y);
        if (x > n || y > n || !tell(d, x, y))
            lies++;
    }
    printf("%ld\n", lies);
    return 0;
}
