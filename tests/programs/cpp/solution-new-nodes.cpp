// problem: equations; forest: leader
class Solution {
    struct Letter {
        Letter* leader;
        Letter() : leader(this) {}
    };
    static Letter* top(Letter* at) { return at->leader == at ? at : top(at->leader); }

public:
    bool equationsPossible(vector<string>& equations) {
        map<char, Letter*> letters;
        for (auto& e : equations) {
            bool isNew = !letters.count(e[0]);
            for (char c : {e[0], e[3]})
                if (!letters.count(c)) letters[c] = new Letter();
            if (e[1] == '!') continue;
            if (isNew) letters[e[0]]->leader = letters[e[3]];
            else top(letters[e[0]])->leader = top(letters[e[3]]);
        }
        for (auto& e : equations)
            if (e[1] == '!' && top(letters[e[0]]) == top(letters[e[3]])) return false;
        return true;
    }
};
