// problem: triangle; forest: p; sets: [[1,2,3]]; ending: timed-out
class Solution {
    volatile int hops = 0;
    int p[1001];
    int find(int x) {
        while (p[x] != x) x = p[x], hops = hops + 1;
        return x;
    }

public:
    vector<int> findRedundantConnection(vector<vector<int>>& edges) {
        iota(p, p + 1001, 0);
        for (auto& e : edges) p[find(e[1])] = e[0]; // pointer-cycle
        return {find(1), find(2)};
    }
};
