// {"inputs": ["6 4\nE 1 4\nF 3 5\nF 4 6\nE 1 2\n", "5 4\nF 1 2\nE 2 3\nE 3 4\nF 4 5\n"], "arrays": []}
#include <iostream>
#include <set>
using namespace std;
int n, m, f[2005];

int zhao(int x)
{
    if (f[x] != x) f[x] = zhao(f[x]);
    return f[x];
}

void bing(int x, int y)
{
    int a = zhao(x), b = zhao(y);
    f[a] = b;
}

int main()
{
    cin >> n >> m;
    for (int i = 1; i <= n * 2; i++) f[i] = i;
    for (int i = 1; i <= m; i++)
    {
        char c;
        int p, q;
        cin >> c >> p >> q;
        if (c == 'F') bing(p, q);
        else
        {
            bing(p + n, q);
            bing(q + n, p);
        }
    }
    set<int> gangs;
    for (int i = 1; i <= n; i++)
        gangs.insert(zhao(i));  // bug: gangs.insert(f[i]);
    cout << gangs.size() << endl;
    return 0;
}
