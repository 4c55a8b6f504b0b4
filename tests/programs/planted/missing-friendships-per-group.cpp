// {"inputs": ["6\nann bob\ncat dan\ndan eve\neve cat\nbob dan\nfay gus\n"], "arrays": ["people", "edges"]}
#include <iostream>
#include <map>
#include <string>
using namespace std;

map<string, string> head;
map<string, long> people, edges;

string find(const string &s) {
    if (!head.count(s)) {
        head[s] = s;
        people[s] = 1;
        edges[s] = 0;
    }
    if (head[s] == s) return s;
    return head[s] = find(head[s]);
}

int main() {
    int m;
    cin >> m;
    while (m--) {
        string a, b;
        cin >> a >> b;
        string x = find(a), y = find(b);
        if (x == y) {
            edges[x]++;
            continue;
        }
        head[y] = x;
        people[x] += people[y];
        edges[x] += edges[y] + 1;  // bug: edges[x]++;
    }
    long missing = 0;
    for (auto &kv : head) {
        if (kv.first != kv.second) continue;
        long k = people[kv.first];
        missing += k * (k - 1) / 2 - edges[kv.first];
    }
    cout << missing << endl;
}
