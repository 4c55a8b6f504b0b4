// {"format": "parity", "inputs": ["6\n8\n2 2 odd\n1 3 even\n1 6 odd\n2 4 odd\n5 6 odd\n3 6 odd\n2 6 even\n2 2 odd\n"], "arrays": ["odd"]}
#include <iostream>
#include <map>
#include <string>
using namespace std;

map<int, int> father;
map<int, int> odd;

int ancestor(int p) {
    if (father.find(p) == father.end()) {
        father[p] = p;
        odd[p] = 0;
    }
    if (father[p] == p) return p;
    int old = father[p];
    int r = ancestor(old);
    odd[p] ^= odd[old];
    father[p] = r;
    return r;
}

int main() {
    int length, k;
    while (cin >> length && length != -1) {
        cin >> k;
        father.clear();
        odd.clear();
        int good = k;
        for (int i = 0; i < k; i++) {
            int l, r;
            string word;
            cin >> l >> r >> word;
            if (good < k) continue;
            l--;
            int w = word == "odd";
            int a = ancestor(l);
            int b = ancestor(r);
            if (a == b) {
                if ((odd[l] ^ odd[r]) != w) good = i;
            } else {
                father[b] = a;
                odd[b] = odd[l] ^ odd[r] ^ w;  // bug: odd[b] = odd[l] ^ w;
            }
        }
        cout << good << endl;
    }
}
