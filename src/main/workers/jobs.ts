export const jobs = { ping: (): number => 1 };
