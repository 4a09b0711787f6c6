export const BEFORE = { path: "M15 6l-6 6 6 6" };
export const NEXT = { path: "M9 6l6 6-6 6" };
export const TROPHY = {
  path: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 2 5 3.5 5M17 6h3.5c0 4-2 5-3.5 5M12 15v5M8 20h8",
};
