// problem: division; forest: to
class Solution {
    map<string, pair<string, double>> to;
    pair<string, double>& find(const string& x) {
        if (to[x].first != x) {
            auto top = find(to[x].first);
            to[x].first = top.first;
            to[x].second *= top.second;
        }
        return to[x];
    }

public:
    vector<double> calcEquation(vector<vector<string>>& equations, vector<double>& values,
                                vector<vector<string>>& queries) {
        for (int i = 0; i < values.size(); i++) {
            for (auto& name : equations[i]) to.insert({name, {name, 1.0}});
            auto [a, x] = find(equations[i][0]);
            auto [b, y] = find(equations[i][1]);
            to[a] = {b, values[i] * y / x};
        }
        vector<double> answers;
        for (auto& q : queries) {
            bool known = to.count(q[0]) && to.count(q[1]) && find(q[0]).first == find(q[1]).first;
            answers.push_back(known ? to[q[0]].second / to[q[1]].second : -1);
        }
        return answers;
    }
};
