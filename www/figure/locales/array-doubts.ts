// Why a program's arrays are not judged, for the playground and the command line alike.

const en = {
  unknownNumbering:
    "Rootward cannot tell how these arrays number the nodes, so it does not judge them. Print the whole parent array after every move. If you do so already, check that it starts with each node as its own parent, and look at the first union.",
  otherCase: (number: number) => `These arrays are right for case ${number}. Choose that case, or paste this one's.`,
};

const zh: typeof en = {
  unknownNumbering:
    "Rootward 看不出这些数组是怎样给节点编号的，所以不作判断。请在每次操作之后打印完整的父节点数组。如果已经这样做了，请检查每个节点的父节点是否初始化为自己，并看看第一次合并。",
  otherCase: (number) => `这些数组对第 ${number} 组数据是正确的。请选择那一组，或者粘贴本组的数组。`,
};

export const arrayDoubts = { en, zh };
