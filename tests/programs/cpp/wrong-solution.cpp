// problem: components; forest: p; sets: [[1,2],[0,3,4,5]]
class Solution {
public:
    int countComponents(int n, vector<vector<int>>& edges) {
        vector<int> p(n);
        iota(p.begin(), p.end(), 0);
        function<int(int)> find = [&](int x) { return p[x] == x ? x : find(p[x]); };
        for (auto& e : edges)
            if (find(e[0]) != find(e[1])) p[e[0]] = find(e[1]); // splits-set
        int count = 0;
        for (int i = 0; i < n; i++) count += find(i) == i;
        return count;
    }
};
