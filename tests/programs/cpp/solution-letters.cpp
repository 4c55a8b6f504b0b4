// problem: equations; forest: up
class Solution {
public:
    bool equationsPossible(vector<string>& equations) {
        unordered_map<char, char> up;
        function<char(char)> find = [&](char c) {
            auto it = up.find(c);
            return it == up.end() ? c : it->second = find(it->second);
        };
        for (string e : equations)
            if (char a = find(e[0]), b = find(e[3]); e[1] == '=' && a != b) up.emplace(a, b);
        return ranges::none_of(equations, [&](auto& e) { return e[1] == '!' && find(e[0]) == find(e[3]); });
    }
};
