# problem: accounts; forest: parent
class Solution:
    def accountsMerge(self, accounts: List[List[str]]) -> List[List[str]]:
        parent, name = {}, {}
        def find(mail):
            parent.setdefault(mail, mail)
            if parent[mail] != mail:
                parent[mail] = find(parent[mail])
            return parent[mail]
        for person, *mails in accounts:
            for mail in mails:
                name[mail] = person
                parent[find(mail)] = find(mails[0])
        groups = collections.defaultdict(list)
        for mail in name:
            groups[find(mail)].append(mail)
        return [[name[root]] + sorted(mails) for root, mails in groups.items()]
