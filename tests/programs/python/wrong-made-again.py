# problem: accounts; forest: parent; sets: [["a@x","b@x"],["c@x","d@x","e@x"]]
class Solution:
    def accountsMerge(self, accounts):
        parent, name = {}, {}
        def find(mail):
            while parent[mail] != mail:
                mail = parent[mail]
            return mail
        for person, *mails in accounts:
            for mail in mails:
                name[mail] = person
                parent[mail] = mail  # splits-set
                parent[find(mail)] = find(mails[0])
        groups = defaultdict(list)
        for mail in name:
            groups[find(mail)].append(mail)
        return [[name[root]] + sorted(mails) for root, mails in groups.items()]
