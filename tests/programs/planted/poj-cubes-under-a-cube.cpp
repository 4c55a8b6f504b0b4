// {"inputs": ["7\nM 5 3\nM 5 1\nC 1\nM 4 1\nM 1 2\nC 2\nC 4\n"], "arrays": ["under", "total"]}
#include <stdio.h>
#include <string.h>
#define MAX 30010
int p[MAX], under[MAX], total[MAX];

int Bottom(int a)
{
    if (p[a] < 0)
        return a;
    int b = Bottom(p[a]);
    under[a] += under[p[a]];
    p[a] = b;
    return b;
}

void Move(int a, int b)
{
    int top = Bottom(a), low = Bottom(b);
    if (top == low)
        return;
    p[top] = low;
    under[top] = total[low];
    total[low] += total[top];  // bug: total[low]++;
}

int main()
{
    int q, x, y;
    char s[4];
    memset(p, -1, sizeof p);
    for (int i = 0; i < MAX; i++)
        total[i] = 1;
    scanf("%d", &q);
    while (q--)
    {
        scanf("%s%d", s, &x);
        if (s[0] == 'M')
        {
            scanf("%d", &y);
            Move(x, y);
        }
        else
        {
            Bottom(x);
            printf("%d\n", under[x]);
        }
    }
    return 0;
}
