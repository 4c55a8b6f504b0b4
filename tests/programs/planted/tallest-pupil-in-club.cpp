// {"inputs": ["5 6\n150 172 160 181 155\nJ 1 2\nQ 1\nJ 3 4\nJ 5 3\nJ 2 5\nQ 1\n"], "arrays": ["tallest", "members"]}
#include <iostream>
#include <algorithm>
using namespace std;

struct Pupil {
    int head;
    int members;
    int tallest;
};
Pupil a[1000];

int findHead(int i) {
    if (a[i].head == i) {
        return i;
    }
    a[i].head = findHead(a[i].head);
    return a[i].head;
}

void joinClubs(int i, int j) {
    int big = findHead(i);
    int small = findHead(j);
    if (big == small) {
        return;
    }
    if (a[big].members < a[small].members) {
        swap(big, small);
    }
    a[small].head = big;
    a[big].members += a[small].members;
    a[big].tallest = max(a[big].tallest, a[small].tallest);  // bug: a[small].tallest = max(a[big].tallest, a[small].tallest);
}

int main() {
    int n, q;
    cin >> n >> q;
    for (int i = 1; i <= n; i++) {
        cin >> a[i].tallest;
        a[i].head = i;
        a[i].members = 1;
    }
    for (int k = 0; k < q; k++) {
        char op;
        int i, j;
        cin >> op >> i;
        if (op == 'J') {
            cin >> j;
            joinClubs(i, j);
        } else {
            int h = findHead(i);
            cout << a[h].tallest << " " << a[h].members << endl;
        }
    }
    return 0;
}
