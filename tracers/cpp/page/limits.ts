// What a C++ program gets in the page.

export const STACK_BYTES = 64 * 2 ** 20;
/** The stack and the events are part of it. */
export const MEMORY_BYTES = 2 ** 30;
