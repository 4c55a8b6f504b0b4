export const number = (value: number): string => value.toLocaleString("en");

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount === 1 ? noun : plural}`;

/** Such as "1, 2 and 3". */
export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
