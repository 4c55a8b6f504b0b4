# {"inputs": ["8\ndeposit ann 10\ndeposit bob 5\nmerge ann bob\ndeposit cy 7\nmerge cy ann\nshow bob\nmerge bob cy\nshow ann\n"], "arrays": ["balance"]}
owner = {}
balance = {}


def account(person):
    if person not in owner:
        owner[person] = person
        balance[person] = 0
    while owner[person] != person:
        owner[person] = owner[owner[person]]
        person = owner[person]
    return person


def merge(first, second):
    keep = account(first)
    close = account(second)
    if keep != close:  # bug 21: if first != second:
        owner[close] = keep
        balance[keep] += balance[close]


for _ in range(int(input())):
    command, *args = input().split()
    if command == "deposit":
        number = account(args[0])
        balance[number] += int(args[1])
    elif command == "merge":
        merge(*args)
    else:
        print(balance[account(args[0])])
