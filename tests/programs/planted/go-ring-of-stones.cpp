// {"format": "infinite-go", "inputs": ["2\n3\n1 1\n1 2\n1 3\n3\n2 1\n1 1\n1 2\n"], "arrays": ["qi"]}
#include <iostream>
#include <map>
#include <algorithm>
using namespace std;
typedef pair<int, int> P;
int pre[10005], qi[10005], nxt[10005];
P pos[10005];
map<P, int> id;
int dir[4][2] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
int left_on[2];

void init(int n)
{
    id.clear();
    left_on[0] = left_on[1] = 0;
    for (int i = 1; i <= n; i++)
    {
        pre[i] = nxt[i] = i, qi[i] = 0;  // bug: pre[i] = nxt[i] = i;
    }
}

int findset(int x)
{
    int r = x;
    while (pre[r] != r) r = pre[r];
    while (x != r)
    {
        int t = pre[x];
        pre[x] = r;
        x = t;
    }
    return r;
}

void mix(int a, int b)
{
    a = findset(a);
    b = findset(b);
    if (a == b) return;
    pre[a] = b;
    qi[b] += qi[a];
    swap(nxt[a], nxt[b]);
}

int side(int s, int d)
{
    P p(pos[s].first + dir[d][0], pos[s].second + dir[d][1]);
    if (p.first == 0 || p.second == 0) return -1;
    map<P, int>::iterator it = id.find(p);
    return it == id.end() ? 0 : it->second;
}

void check(int s)
{
    int r = findset(s);
    if (qi[r] > 0) return;
    int u = r;
    do
    {
        id.erase(pos[u]);
        left_on[u % 2]--;
        for (int d = 0; d < 4; d++)
        {
            int v = side(u, d);
            if (v > 0 && v % 2 != u % 2) qi[findset(v)]++;
        }
        u = nxt[u];
    } while (u != r);
}

int main()
{
    int cas, n;
    cin >> cas;
    while (cas--)
    {
        cin >> n;
        init(n);
        for (int i = 1; i <= n; i++)
        {
            cin >> pos[i].first >> pos[i].second;
            id[pos[i]] = i;
            left_on[i % 2]++;
            for (int d = 0; d < 4; d++)
            {
                int v = side(i, d);
                if (v == 0) qi[findset(i)]++;
                if (v <= 0) continue;
                qi[findset(v)]--;
                if (v % 2 == i % 2) mix(i, v);
            }
            for (int d = 0; d < 4; d++)
            {
                int v = side(i, d);
                if (v > 0 && v % 2 != i % 2) check(v);
            }
            check(i);
        }
        cout << left_on[1] << " " << left_on[0] << endl;
    }
}
