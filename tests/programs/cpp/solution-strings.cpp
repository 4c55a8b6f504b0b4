// problem: accounts; forest: owner
class Solution {
    unordered_map<string, string> owner;
    string find(const string& s) { return owner[s] == s ? s : owner[s] = find(owner[s]); }

public:
    vector<vector<string>> accountsMerge(vector<vector<string>>& accounts) {
        map<string, string> names;
        for (auto& account : accounts)
            for (size_t i = 1; i < account.size(); i++) owner[account[i]] = account[i], names[account[i]] = account[0];
        for (auto& account : accounts)
            for (size_t i = 2; i < account.size(); i++) owner[find(account[i])] = find(account[1]);
        map<string, vector<string>> groups;
        for (auto& [mail, name] : names) groups[find(mail)].push_back(mail);
        vector<vector<string>> merged;
        for (auto& [root, mails] : groups) {
            mails.insert(mails.begin(), names[root]);
            merged.emplace_back(move(mails));
        }
        return merged;
    }
};
