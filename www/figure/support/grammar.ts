/** The browser takes about 40 ms to start formatting numbers, which a small figure need not wait for. */
export const number = (value: number): string => (value < 1000 ? `${value}` : value.toLocaleString("en"));

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount === 1 ? noun : plural}`;

/** Such as "1, 2 and 3". */
export const list = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
