/** The icon of a challenge. */
export const STAR = { path: "m12 3 2.8 5.9 6.2.8-4.5 4.4 1.1 6.4-5.6-3.1-5.6 3.1 1.1-6.4L3 9.7l6.2-.8z" };
