// {"inputs": ["1\n5\nBob Cai\nFay Dev\nDev Eve\nBob Ann\nBob Dev\n", "1\n8\nAnn Bob\nFay Dev\nDev Fay\nFay Ann\nCai Ann\nAnn Dev\nDev Ann\nEve Fay\n"], "arrays": ["num"]}
#include <iostream>
#include <map>
#include <string>
using namespace std;
const int maxn = 200005;
int bin[maxn], num[maxn], tot;
map<string, int> who;

int findx(int x) {
    return x == bin[x] ? x : bin[x] = findx(bin[x]);
}

int number(const string &name) {
    if (!who[name]) {
        who[name] = ++tot;
        bin[tot] = tot;
        num[tot] = 1;
    }
    return who[name];
}

int main() {
    int t, f;
    cin >> t;
    while (t--) {
        who.clear();
        tot = 0;
        cin >> f;
        while (f--) {
            string s1, s2;
            cin >> s1 >> s2;
            int a = number(s1);
            int b = number(s2);
            int fa = findx(a), fb = findx(b);
            if (fa != fb) {
                bin[fa] = fb;
                num[fb] += num[fa];  // bug: num[fb] += num[a];
            }
            cout << num[fb] << endl;
        }
    }
    return 0;
}
